import { z } from "zod";
import { HOUR } from "../access.js";
import type { Delivery } from "../app.js";
import type { FakeGitHub } from "../index.js";
import { appJson, fill, LONG_AGO, repoJson, userJson } from "../json.js";
import { found, link, pageSize, paginate, parseBody, type Route, refuse } from "../route.js";
import { type Scope, type Token, timestamp, type World } from "../world.js";

const REDELIVERY_WINDOW = 72 * HOUR;
const PROFILE = {
  ...LONG_AGO,
  ...fill("bio blog company email hireable location name", null),
  ...fill("followers following public_gists public_repos", 0),
};

const tokenRequest = z
  .strictObject({
    repositories: z.array(z.string()),
    repository_ids: z.array(z.int()),
    permissions: z.record(z.string(), z.enum(["read", "write"])),
  })
  .partial();

const succeeded = ({ status }: Delivery) => status >= 200 && status < 400;

function deliveryJson(delivery: Delivery) {
  const { id, guid, event, redelivery, status } = delivery;
  return {
    id,
    guid,
    redelivery,
    delivered_at: timestamp(delivery.time),
    duration: delivery.milliseconds / 1000,
    status: succeeded(delivery)
      ? "OK"
      : status
        ? `Invalid HTTP Response: ${status}`
        : "failed to connect to host",
    status_code: status,
    event: event.name,
    action: event.payload.action ?? null,
    installation_id: delivery.installationId ?? null,
    repository_id: event.repo?.id ?? null,
  };
}

/** Those in which a person's token reaches a repository. */
const installationsFor = (world: World, token: Token) =>
  (world as FakeGitHub).apps
    .flatMap((app) =>
      Array.from(app.installations.values(), (each) => ({
        json: app.installationJson(each),
        repos: [...each.repos].filter(token.covers),
      })),
    )
    .filter(({ repos }) => repos.length > 0);

export const appRoutes: Route[] = [
  {
    name: "GET /user",
    needs: "token",
    handle: ({ world, token }) =>
      token.app
        ? refuse(403, "Resource not accessible by integration")
        : { ...PROFILE, ...userJson(world, token.user) },
  },
  {
    name: "GET /user/installations",
    needs: "token",
    handle(context) {
      const all = installationsFor(context.world, context.token);
      return { total_count: all.length, installations: paginate(context, all).map(({ json }) => json) };
    },
  },
  {
    name: "GET /user/installations/{installation_id}/repositories",
    needs: "token",
    handle(context) {
      const { world, token, param } = context;
      const { repos } = found(
        installationsFor(world, token).find(({ json }) => json.id === Number(param("installation_id"))),
      );
      return { total_count: repos.length, repositories: paginate(context, repos).map(repoJson) };
    },
  },
  {
    name: "POST /graphql",
    needs: "token",
    handle: ({ body, token }) => {
      parseBody(z.strictObject({ query: z.literal("{ viewer { login } }") }), body);
      return { data: { viewer: { login: token.user.login } } };
    },
  },
  {
    name: "GET /app",
    needs: "jwt",
    handle: ({ world, app }) => ({ ...appJson(world, app), permissions: app.permissions }),
  },
  {
    name: "GET /app/installations",
    needs: "jwt",
    handle: (context) =>
      paginate(context, [...context.app.installations.values()]).map((it) =>
        context.app.installationJson(it),
      ),
  },
  {
    name: "GET /app/installations/{installation_id}",
    needs: "jwt",
    handle: ({ app, param }) =>
      app.installationJson(found(app.installations.get(Number(param("installation_id"))))),
  },
  {
    name: "POST /app/installations/{installation_id}/access_tokens",
    needs: "jwt",
    status: 201,
    handle({ world, app, param, body }) {
      const installation = found(app.installations.get(Number(param("installation_id"))));
      const { repositories = [], repository_ids = [], permissions } = parseBody(tokenRequest, body ?? {});
      const only = [...repositories, ...repository_ids].map(
        (key) =>
          [...installation.repos].find(({ id, name }) => key === id || key === name) ??
          refuse(422, `The installation has no repository ${key}`),
      );
      for (const [scope, level] of Object.entries(permissions ?? {})) {
        const held = app.permissions[scope as Scope];
        if (held !== "write" && held !== level)
          refuse(422, `The installation was not granted ${scope}: ${level}`);
      }
      const token = app.token(installation, permissions, only.length > 0 ? only : undefined);
      const expires_at = timestamp(world.now() + HOUR);
      return {
        token,
        expires_at,
        permissions: permissions ?? app.permissions,
        repository_selection: "selected",
      };
    },
  },
  {
    name: "GET /app/hook/deliveries",
    needs: "jwt",
    handle(context) {
      const { cursor, status } = context.query;
      if (cursor && !/^v1_\d+$/.test(cursor)) refuse(400, "Invalid cursor");
      const deliveries = context.app.deliveries
        .filter(({ id }) => !cursor || id <= BigInt(cursor.slice("v1_".length)))
        .filter((delivery) => !status || succeeded(delivery) === (status === "success"))
        .reverse();
      const next = deliveries[pageSize(context)];
      if (next) context.headers.link = link(context, "next", "cursor", `v1_${next.id}`);
      return deliveries.slice(0, pageSize(context)).map(deliveryJson);
    },
  },
  {
    name: "POST /app/hook/deliveries/{delivery_id}/attempts",
    needs: "jwt",
    status: 202,
    handle({ world, app, param }) {
      const delivery = found(app.deliveries.find(({ id }) => String(id) === param("delivery_id")));
      if (world.now() - delivery.time > REDELIVERY_WINDOW)
        refuse(422, "The delivery is too old to redeliver");
      void app.redeliver(delivery);
      return {};
    },
  },
];
