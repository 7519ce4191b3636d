import { expect, test } from "vitest";
import { borrower, Lender } from "../../../src/app/judges/bridge.js";
import { memorySnapshot } from "../../../src/core/memory-snapshot.js";

function bridge() {
  const lender = new Lender();
  const borrow = borrower(async (question) =>
    structuredClone(await lender.answer(structuredClone(question))),
  );
  return (value) => borrow(structuredClone(lender.lend(value)));
}

test("a port crosses with all its methods, and what it returns keeps its identity", async () => {
  const snapshot = memorySnapshot({ "a.ts": "one" });
  class Archive {
    async find(name) {
      return name === "known" ? snapshot : "missing";
    }
  }
  const cross = bridge();
  const [archive, head] = [cross(new Archive()), cross(snapshot)];
  expect(await archive.find("other")).toBe("missing");
  expect(await archive.find("known")).toBe(head);
  expect(await head.list()).toEqual(["a.ts"]);
  expect(new TextDecoder().decode(await head.read("a.ts"))).toBe("one");
  await expect(head.read("b.ts")).rejects.toThrow("no file at b.ts");
});

test.each([[[{ path: "a.ts", status: "added" }]], [{ author: "a" }], [new Map([["a", 1]])], [undefined]])(
  "%j crosses as data",
  (value) => expect(bridge()(value)).toEqual(value),
);
