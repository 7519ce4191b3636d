import type { Command } from "commander";

export function addAdoption(_program: Command): void {}
