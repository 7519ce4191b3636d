import { ANY_TYPE, type Entry, type Spawn, type SpawnResult } from "./entries.js";

/** No hook reports a subagent that the user interrupts, so a place is not held for ever. */
const MAX_RUNNING_MS = 15 * 60_000;

interface Slot extends Pick<Entry<Spawn>, "agentType" | "call" | "inBackground" | "at"> {
  /** A subagent's stop does not name its call, so the oldest of its type is presumed to be the one. */
  state: "running" | "presumed-ended" | "ended";
}

export type Refusal = { max: number } | { max: number; windowSeconds: number; waitSeconds: number };

const running = (slots: readonly Slot[], now: number) =>
  slots.filter(({ state, at }) => state === "running" && now - at < MAX_RUNNING_MS);

function admit(slots: Slot[], spawn: Entry<Spawn>): Refusal | undefined {
  if (spawn.isCallUnique && slots.some(({ call }) => call === spawn.call)) return undefined;
  const { inWindow = Infinity, windowSeconds, atOnce = Infinity } = spawn.rates;
  const recent = slots.filter(({ at }) => Math.abs(spawn.at - at) < windowSeconds * 1000);
  if (recent.length >= inWindow) {
    const waitSeconds = Math.ceil(windowSeconds - (spawn.at - (recent[0]?.at ?? spawn.at)) / 1000);
    return { max: inWindow, windowSeconds, waitSeconds };
  }
  if (running(slots, spawn.at).length >= atOnce) return { max: atOnce };
  slots.push({ ...spawn, state: "running" });
  return undefined;
}

function settle(slots: readonly Slot[], { call, inBackground }: SpawnResult): void {
  const slot = slots.find((each) => each.call === call && each.state !== "ended");
  if (!slot) return;
  if (inBackground) {
    slot.inBackground = true;
    return;
  }
  const mistaken = slots.find((each) => each.state === "presumed-ended" && !each.inBackground);
  if (slot.state === "running" && mistaken) mistaken.state = "running";
  slot.state = "ended";
}

/** Replays one channel's entries, so a spawn that two vendors' hooks both report counts once for each. */
function replay(entries: readonly Entry[], channel: string, agentType: string) {
  const slots: Slot[] = [];
  let refusal: Refusal | undefined;
  for (const entry of entries) {
    if (entry.channel !== channel) continue;
    if (entry.type === "end" && entry.agentType === undefined) {
      for (const slot of slots) if (!slot.inBackground) slot.state = "ended";
    }
    if (!("agentType" in entry)) continue;
    const endsAny = entry.type === "end" && entry.agentType === ANY_TYPE;
    if (!endsAny && entry.agentType?.toLowerCase() !== agentType.toLowerCase()) continue;
    if (entry.type === "spawn") refusal = admit(slots, entry);
    else if (entry.type === "spawn-result") settle(slots, entry);
    else {
      const [oldest] = running(slots, entry.at);
      if (oldest) oldest.state = "presumed-ended";
    }
  }
  return { slots, refusal };
}

/** Why the latest spawn of a type may not go ahead, if it may not. */
export const refusalOf = (entries: readonly Entry[], channel: string, agentType: string) =>
  replay(entries, channel, agentType).refusal;

/** The earliest that a subagent of this type, still at work, can have begun. */
export function earliestStart(entries: readonly Entry[], channel: string, agentType: string) {
  const { slots } = replay(entries, channel, agentType);
  return slots.some(({ state }) => state === "running")
    ? slots.find(({ state }) => state !== "ended")?.at
    : undefined;
}
