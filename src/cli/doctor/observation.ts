/** A `problem` breaks the gate. A `gap` is something that a team may be leaving out on purpose. */
export interface Observation {
  level: "fine" | "gap" | "problem";
  text: string;
  fix?: string;
}

export const fine = (text: string): Observation => ({ level: "fine", text });
export const gap = (text: string, fix: string): Observation => ({ level: "gap", text, fix });
export const problem = (text: string, fix: string): Observation => ({ level: "problem", text, fix });
