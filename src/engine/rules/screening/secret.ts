import { defineRule, noOptions } from "../../contract/rule.js";

export const secret = defineRule({
  id: "secret",
  category: "screening",
  summary: "A document holds no credential.",
  severity: "error",
  options: noOptions,
  readsRawText: true,
  check({ document, change, screening }) {
    const isMoved = change.previous !== undefined && change.previous.path !== document.path;
    return screening.secrets.map(({ start, end, name }) => ({
      at: { start, end },
      message: `This looks like ${name}. A document must hold no credential.`,
      fix: "Replace it with a placeholder such as `${TOKEN}`. If it is real and was pushed or posted, have its owner revoke it: earlier versions stay readable.",
      // Even a hash would let a weak password be guessed.
      subject: name,
      standing: true,
      // Moving a file publishes nothing new.
      atMost: isMoved && !change.isNew({ start, end }) ? "warning" : "error",
    }));
  },
});
