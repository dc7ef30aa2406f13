const PENALTY = 0.4;
/** A constant feature, which gives each class an intercept. */
const BIAS = 0.3;

/**
 * A ridge classifier in dual form, from each row's cosines with itself and the rows before it.
 * The result turns an input's cosines into a vote for each row, and a class's score is the sum of
 * its rows' votes. So one fit serves every label, however many classes it has.
 */
export function fitRidge(gram: Float64Array[]): (cosines: Float64Array) => Float64Array {
  // The Cholesky factor of gram + BIAS + PENALTY * identity, row by row.
  const factor: Float64Array[] = [];
  for (const cosines of gram) {
    const row = forward(factor, cosines);
    const last = factor.length;
    row[last] = Math.sqrt((row[last] ?? 0) + PENALTY - dot(row, row, last));
    factor.push(row);
  }

  return (cosines) => {
    const votes = forward(factor, cosines);
    factor.toReversed().forEach((row) => {
      const last = row.length - 1;
      const vote = (votes[last] ?? 0) / (row[last] ?? 1);
      votes[last] = vote;
      for (let i = 0; i < last; i++) votes[i] = (votes[i] ?? 0) - vote * (row[i] ?? 0);
    });
    return votes;
  };
}

/** Solves factor * x = cosines + BIAS, as far as the factor has rows. */
function forward(factor: Float64Array[], cosines: Float64Array): Float64Array {
  const x = cosines.map((cosine) => cosine + BIAS);
  factor.forEach((row, i) => {
    x[i] = ((x[i] ?? 0) - dot(row, x, i)) / (row[i] ?? 1);
  });
  return x;
}

function dot(a: Float64Array, b: Float64Array, length: number): number {
  let sum = 0;
  for (let i = 0; i < length; i++) sum += (a[i] ?? 0) * (b[i] ?? 0);
  return sum;
}
