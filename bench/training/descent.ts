// Fits a network to examples, by gradient descent with Adam's step sizes.
import { at, sum } from '../../packages/engine/src/index.ts';
import { run, type Layer } from '../../packages/games/src/skru/bot/network.ts';

export interface Example {
  readonly features: Float64Array;
  readonly output: number;
  readonly target: number;
  /** How much it counts, from 0 to 1. */
  readonly weight: number;
}

interface Fitted extends Layer {
  /** The error's slope at each output, and summed over a batch at each weight. */
  readonly errors: Float64Array;
  readonly slopes: Float64Array;
  readonly means: Float64Array;
  readonly squares: Float64Array;
}

function passBack({ weights, inputs, errors, slopes }: Fitted, before: Float64Array | undefined): void {
  const width = errors.length;
  before?.fill(0);
  for (let output = 0; output < width; output++) {
    const error = errors[output] as number;
    if (error === 0) continue;
    let index = output;
    for (let input = 0; input < inputs.length; input++, index += width) {
      const value = inputs[input] as number;
      slopes[index] = (slopes[index] as number) + value * error;
      if (before && value > 0) before[input] = (before[input] as number) + error * (weights[index] as number);
    }
    slopes[index] = (slopes[index] as number) + error;
  }
}

function step({ weights, slopes, means, squares }: Fitted, rate: number): void {
  for (let index = 0; index < weights.length; index++) {
    const slope = slopes[index] as number;
    const mean = 0.9 * (means[index] as number) + 0.1 * slope;
    const square = 0.999 * (squares[index] as number) + 0.001 * slope * slope;
    means[index] = mean;
    squares[index] = square;
    weights[index] = (weights[index] as number) - (rate * mean) / (Math.sqrt(square) + 1e-6);
  }
  slopes.fill(0);
}

/** How much an error that a whole group shares counts. It is mostly luck, and does not change which move is best. */
const SHARED_ERROR = 0.2;

/** Gives a function that changes the network's weights by one step for a batch of groups of examples. */
export function learner(
  network: readonly Layer[],
): (batch: readonly (readonly Example[])[], rate: number) => void {
  const layers = network.map(({ weights, inputs, outputs }): Fitted => ({
    weights,
    inputs,
    outputs,
    errors: new Float64Array(outputs.length),
    slopes: new Float64Array(weights.length),
    means: new Float64Array(weights.length),
    squares: new Float64Array(weights.length).fill(1),
  }));
  const { errors } = at(layers, layers.length - 1);
  const errorOf = ({ features, output, target }: Example): number => {
    at(network, 0).inputs.set(features);
    return (run(network)[output] as number) - target;
  };
  return (batch, rate) => {
    for (const group of batch) {
      const weighted = (example: Example): number => example.weight * errorOf(example);
      const shared =
        group.length > 1 ? sum(group.map(weighted)) / sum(group.map(({ weight }) => weight)) : undefined;
      for (const example of group) {
        const error = errorOf(example);
        errors.fill(0);
        errors[example.output] = example.weight * (error - (1 - SHARED_ERROR) * (shared ?? error));
        for (let index = layers.length - 1; index >= 0; index--)
          passBack(at(layers, index), index > 0 ? at(layers, index - 1).errors : undefined);
      }
    }
    for (const layer of layers) step(layer, rate);
  };
}
