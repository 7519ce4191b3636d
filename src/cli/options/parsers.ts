import { InvalidArgumentError, Option } from "commander";

export const wholeNumber = (least: number) => (text: string) => {
  if (/^\d{1,6}$/.test(text) && Number(text) >= least) return Number(text);
  throw new InvalidArgumentError(`Expected a whole number, ${least} or more.`);
};

export const textOrJson = () =>
  new Option("--format <format>", "output format").choices(["text", "json"]).default("text");
