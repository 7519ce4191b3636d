import { type Api, permitted, unless } from "./api.js";
import { hasLedger, readLedger, readMarker } from "./marker.js";
import type { IssueComment } from "./ports.js";
import { isBot, type Session } from "./session.js";

/** A pull request's comments, oldest first. */
export interface Thread {
  number: number;
  comments: IssueComment[];
  /** Ours by marker and author. There are several only after a race. */
  own: IssueComment[];
  /** Whether the Action has met the app's comment, or the app the Action's. */
  hasOtherRunner: boolean;
}

export async function readThread(session: Session, number: number): Promise<Thread> {
  const { runner, instance, login } = session.flow;
  const comments = await session.api.list<IssueComment>("GET issues/{issue_number}/comments", {
    issue_number: number,
  });
  const marked = comments.flatMap((comment) => {
    const marker = readMarker(comment.body);
    return marker && comment.user ? { ...marker, comment, user: comment.user } : [];
  });
  const alike = marked.filter((each) => each.runner === runner && each.instance === instance);
  const by = (author?: string) =>
    alike.filter(({ user }) => user.login === author).map(({ comment }) => comment);
  const inDoubt =
    by(login).length === 0 && alike.some(({ user, comment }) => isBot(user) && hasLedger(comment.body));
  return {
    number,
    comments,
    own: by(inDoubt ? await session.confirmLogin(number) : login),
    hasOtherRunner: marked.some((each) => each.runner !== runner && isBot(each.user)),
  };
}

/** Undefined if there is no comment of ours, or its ledger is damaged. */
export const ledgerIn = ({ own: [comment] }: Thread) => comment && readLedger(comment.body);

/** A request that failed may still have landed, so this looks for the comment before each new try. */
export async function postOnce(
  api: Api,
  issue_number: number,
  body: string,
  hasLanded: () => Promise<boolean>,
) {
  await api.persist(async (isRepeat) => {
    if (isRepeat && (await hasLanded())) return;
    await api.sendOnce("POST issues/{issue_number}/comments", { issue_number, body });
  });
}

/** Leaves exactly one comment of ours, with this body. False if the token may not write it. */
export async function writeComment(session: Session, thread: Thread, body: string): Promise<boolean> {
  const { api } = session;
  const findOwn = async () => (await readThread(session, thread.number)).own;
  const edit = async ([oldest]: IssueComment[]) => {
    if (!oldest || oldest.body?.trim() === body.trim()) return;
    await api.send("PATCH issues/comments/{comment_id}", { comment_id: oldest.id, body });
  };
  const write = async () => {
    let { own } = thread;
    const edited = own.length > 0 && (await edit(own).then(() => true, unless(404)));
    if (!edited) {
      await postOnce(api, thread.number, body, async () => (await findOwn()).length > 0);
      // Another run may have posted at the same moment. Both keep the oldest.
      own = await findOwn();
      await edit(own);
    }
    for (const { id } of own.slice(1)) {
      await api.send("DELETE issues/comments/{comment_id}", { comment_id: id }).catch(unless(403, 404));
    }
  };
  return permitted(write());
}
