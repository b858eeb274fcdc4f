// Fetched on demand: unlike the home page, it needs a game's rules and its UI.
import { readChoices, Refusal, type Game, type Options } from '@facedown/engine';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameUi } from '../../board/gameUi.ts';
import { rulesInForce } from '../../board/houseRules.ts';
import { HowToPlay } from '../../board/panels/HowToPlay.tsx';
import { beginPractice } from '../../features/practice/begin.ts';
import { optionFault } from '../../features/rules/choices.ts';
import { listingOf, loadUi, USUAL_PLAYERS } from '../../games/index.ts';
import { go, HOME, SITE } from '../../shared/browser/navigation.ts';
import { addressOf } from '../../shared/browser/route.ts';
import { usePart } from '../../shared/browser/upgrade.ts';
import type { GameFamily, GameListing } from '../../shared/listing.ts';
import { games } from '../../shared/rules.ts';
import {
  decodeRuleSet,
  haveSameOptions,
  keepRuleSet,
  MOST_RULE_SETS,
  ruleSetNamed,
  ruleSets,
  underFreeName,
  type RuleSet,
} from '../../shared/stored/ruleSets.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { Sheet } from '../../shared/ui/Sheet.tsx';
import { isolate, sentences } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import type { TableRequest } from './NewTable.tsx';

interface Props {
  readonly onStart: (request: TableRequest) => void;
  readonly onClose: () => void;
}

interface AboutProps extends Pick<Props, 'onStart'> {
  readonly listing: GameListing;
  readonly options?: Options;
  /** Shown only if the options can be played. */
  readonly children?: ComponentChildren;
}

/** Nothing until both have arrived. */
function useGame(id: string): readonly [Game?, GameUi?] {
  return usePart(id, () => Promise.all([games.load(id), loadUi(id)])) ?? [];
}

/** One way to play: how it goes, and the buttons that start it. */
function About({ listing, options = {}, onStart, children }: AboutProps) {
  const words = spoken('home');
  const [game, ui] = useGame(listing.id);
  const sentence = <p>{listing.words().sentence}</p>;
  if (!game || !ui) return sentence;
  let chosen: Options;
  try {
    chosen = readChoices(game, options);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return (
      <p class="fault" role="alert">
        {sentences(spoken('rules').cannotPlay, optionFault(error.detail, ui))}
      </p>
    );
  }
  return (
    <>
      {sentence}
      <div class="buttons">
        <Button id="sheet-create" look="primary" onClick={() => onStart({ listing, options })}>
          {words.create}
        </Button>
        <Button id="sheet-bots" onClick={() => beginPractice(game.id, { game: game.id, options })}>
          {words.bots}
        </Button>
      </div>
      <Button
        id="sheet-opponents"
        icon="bot"
        look="item"
        onClick={() => beginPractice(game.id, { game: game.id, options, isChoosing: true })}
      >
        {words.chooseOpponents}
      </Button>
      {ui.loadLesson && (
        <Button
          id="sheet-lesson"
          icon="book"
          look="item"
          onClick={() => go({ page: 'lesson', game: game.id })}
        >
          {words.takeLesson}
        </Button>
      )}
      {children}
      <HowToPlay rules={rulesInForce(game, ui, chosen, USUAL_PLAYERS)} />
    </>
  );
}

/** A family's variants, or with only one its presets, and then this device's rule sets for them. */
export function FamilySheet({ family, onStart, onClose }: Props & { readonly family: GameFamily }) {
  const [first, ...others] = family.listings;
  const [game, ui] = useGame(first.id);
  const presets = others.length > 0 ? {} : (game?.presets ?? {});
  const ways = [
    ...family.listings.map((listing) => ({
      id: listing.id,
      name: others.length > 0 ? listing.words().name : spoken('rules').usual,
      listing,
      options: {},
    })),
    ...Object.entries(presets).map(([id, options]) => ({
      id,
      name: ui?.words().presets?.[id] ?? id,
      listing: first,
      options: options as Options,
    })),
    ...ruleSets().flatMap((set) => {
      const listing = family.listings.find(({ id }) => id === set.game);
      return listing ? [{ id: 'saved', name: set.name, listing, options: set.options }] : [];
    }),
  ];
  const [chosen, setChosen] = useState(0);
  const way = ways[chosen] ?? ways[0];
  return (
    <Sheet name="family" title={family.words().name} onClose={onClose}>
      {game && ways.length > 1 && (
        <div class="buttons chips" role="group" aria-label={spoken('rules').ways}>
          {ways.map(({ id, name }, index) => (
            <Button
              key={index}
              id={`variant-${id}`}
              pressed={index === chosen}
              onClick={() => setChosen(index)}
            >
              <bdi>{name}</bdi>
            </Button>
          ))}
        </div>
      )}
      {way && <About listing={way.listing} options={way.options} onStart={onStart} />}
    </Sheet>
  );
}

function Keep({ set }: { readonly set: RuleSet }) {
  const words = spoken('rules');
  const [full, setFull] = useState(false);
  const own = underFreeName(set);
  const kept = ruleSetNamed(own.name, own.game);
  const isKept = !!kept && haveSameOptions(kept.options, set.options);
  return (
    <>
      <Button id="keep-rule-set" icon={isKept ? 'check' : 'book'} onClick={() => setFull(!keepRuleSet(own))}>
        <span aria-live="polite">{isKept ? words.keptAs({ name: isolate(own.name) }) : words.keep}</span>
      </Button>
      {full && (
        <p class="fault" role="alert">
          {words.tooMany({ max: MOST_RULE_SETS })}
        </p>
      )}
    </>
  );
}

/**
 * Shows the link in the address bar while its sheet is open, so that a reload keeps the rules, and so does a
 * messenger's "Open in browser". The history entry is the one that the sheet has just added.
 */
function useRulesAddress(rules: string): void {
  useLayoutEffect(() => {
    const address = addressOf({ page: 'home', rules }, SITE);
    history.replaceState(history.state, '', address);
    return () => {
      if (location.href === address) history.replaceState(history.state, '', addressOf(HOME, SITE));
    };
  }, [rules]);
}

/** A rule set that came as a link. Opening it stores nothing and makes no table. */
export function SentRules({ text, onStart, onClose }: Props & { readonly text: string }) {
  const words = spoken('rules');
  const set = decodeRuleSet(text);
  const listing = set && listingOf(set.game);
  useRulesAddress(text);
  return (
    <Sheet name="sent-rules" title={set ? isolate(set.name) : spoken('board').houseRules} onClose={onClose}>
      {set && listing ? (
        <>
          <h3>{words.rulesFor({ game: listing.words().name })}</h3>
          <About listing={listing} options={set.options} onStart={onStart}>
            <Keep set={set} />
          </About>
        </>
      ) : (
        <p class="fault" role="alert">
          {set ? words.unknownGame : words.badLink}
        </p>
      )}
    </Sheet>
  );
}
