import { commentEvent } from "./events.js";
import type { Pull } from "./pull.js";
import type { AppIdentity, User } from "./world.js";

export class Comment {
  readonly pull: Pull;
  readonly id: number;
  readonly user: User;
  /** `performed_via_github_app`. */
  readonly app?: AppIdentity;
  readonly created: number;
  updated: number;
  body: string;
  previousBody?: string;
  edits = 0;

  constructor(pull: Pull, user: User, body: string, app?: AppIdentity) {
    this.pull = pull;
    this.id = pull.repo.world.nextId();
    this.user = user;
    this.app = app;
    this.body = body;
    this.created = this.updated = pull.repo.world.now();
    pull.comments.push(this);
  }

  get author() {
    return this.user.login;
  }

  edit(body: string) {
    this.previousBody = this.body;
    this.body = body;
    this.edits++;
    // Tests are faster than people, and an edit shows only as a later second.
    this.updated = Math.max(this.pull.repo.world.now(), this.created + 1000);
    return this;
  }

  delete() {
    this.pull.comments = this.pull.comments.filter((comment) => comment !== this);
    return this;
  }

  event(action: "created" | "edited" | "deleted" = "created", sender = this.author) {
    return commentEvent(this, action, sender);
  }
}
