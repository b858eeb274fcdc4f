// A small neural network: layers of weighted sums, with negative sums cut to zero between them.
import { at } from '@facedown/engine';

export interface Layer {
  /** A row for each input, of a weight for each output; then a last row of biases. */
  readonly weights: Float64Array;
  readonly inputs: Float64Array;
  readonly outputs: Float64Array;
}

/** `sizes` begins with the number of inputs. Each layer reads the outputs of the one before. */
export function networkOf(sizes: readonly number[], weights: readonly ArrayLike<number>[]): Layer[] {
  const values = sizes.map((size) => new Float64Array(size));
  return weights.map((each, index) => ({
    weights: Float64Array.from(each),
    inputs: at(values, index),
    outputs: at(values, index + 1),
  }));
}

function runLayer({ weights, inputs, outputs }: Layer, floor: number): void {
  const width = outputs.length;
  const biases = inputs.length * width;
  // Four sums at a time take a third as long as one at a time, so a layer's width is a multiple of four.
  for (let output = 0; output < width; output += 4) {
    let a = weights[biases + output] as number;
    let b = weights[biases + output + 1] as number;
    let c = weights[biases + output + 2] as number;
    let d = weights[biases + output + 3] as number;
    for (let input = 0, row = output; row < biases; input++, row += width) {
      const value = inputs[input] as number;
      a += value * (weights[row] as number);
      b += value * (weights[row + 1] as number);
      c += value * (weights[row + 2] as number);
      d += value * (weights[row + 3] as number);
    }
    outputs[output] = Math.max(floor, a);
    outputs[output + 1] = Math.max(floor, b);
    outputs[output + 2] = Math.max(floor, c);
    outputs[output + 3] = Math.max(floor, d);
  }
}

/** Works the first layer's inputs through to the last layer's outputs, which the next run overwrites. */
export function run(network: readonly Layer[]): Float64Array {
  const last = at(network, network.length - 1);
  for (const layer of network) runLayer(layer, layer === last ? -Infinity : 0);
  return last.outputs;
}
