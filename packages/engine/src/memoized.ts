/** The same function, which works out its answer once for each argument. */
export function memoized<In, Out>(work: (input: In) => Out): (input: In) => Out {
  const answers = new Map<In, Out>();
  return (input) => {
    let answer = answers.get(input);
    if (answer === undefined) answers.set(input, (answer = work(input)));
    return answer;
  };
}
