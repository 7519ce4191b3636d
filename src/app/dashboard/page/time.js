export const DATE = { month: "short", day: "numeric" };
export const CLOCK = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };

export const localTime = (time, format = { ...DATE, ...CLOCK }) =>
  new Date(time).toLocaleString(undefined, format);
