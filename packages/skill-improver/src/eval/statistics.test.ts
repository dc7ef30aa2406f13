import { expect, test } from "vitest";
import { fisherTest, gainInterval, passRateInterval, signTest } from "./statistics.js";

const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

test("the sign test is the binomial tail", () => {
  expect(signTest(0, 0)).toBe(1);
  expect(signTest(7, 0)).toBeCloseTo(1 / 128, 12);
  expect(signTest(9, 1)).toBeCloseTo(11 / 1024, 12);
  expect(signTest(3, 3)).toBeCloseTo(42 / 64, 12);
  expect(signTest(5000, 5000)).toBeCloseTo(0.50399, 4);
});

test("Fisher's test is the hypergeometric tail", () => {
  expect(fisherTest({ passed: 3, failed: 1 }, { passed: 1, failed: 3 })).toBeCloseTo(17 / 70, 12);
  expect(fisherTest({ passed: 0, failed: 5 }, { passed: 5, failed: 0 })).toBeCloseTo(1, 12);
  expect(fisherTest({ passed: 9, failed: 1 }, { passed: 0, failed: 0 })).toBeCloseTo(1, 12);
});

test("a pass rate's interval is Wilson's", () => {
  expect(passRateInterval(8, 10)).toEqual([expect.closeTo(0.4902, 3), expect.closeTo(0.9433, 3)]);
  expect(passRateInterval(10, 10)).toEqual([expect.closeTo(0.7225, 3), 1]);
});

test.each([
  [20, 0.1, 0.1],
  [60, 0.35, 0.05],
])("the interval covers the true gain on %i cases", (cases, up, down) => {
  let coverage = 0;
  for (let fixed = 0; fixed <= cases; fixed++) {
    for (let broken = 0; fixed + broken <= cases; broken++) {
      const [low, high] = gainInterval(fixed, broken, cases);
      const ways = choose(cases, fixed) * choose(cases - fixed, broken);
      const chance = up ** fixed * down ** broken * (1 - up - down) ** (cases - fixed - broken);
      if (low <= up - down && up - down <= high) coverage += ways * chance;
    }
  }
  expect(coverage).toBeGreaterThan(0.94);
  expect(coverage).toBeLessThan(0.99);
});
