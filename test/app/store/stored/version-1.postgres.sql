-- A dump of what the server stored at schema version 1. Never edit it: later versions must open it as it is.
CREATE TABLE public.audit (
    id bigint NOT NULL,
    installation_id bigint NOT NULL,
    repository_id bigint NOT NULL,
    "time" bigint NOT NULL,
    body text NOT NULL
);
CREATE SEQUENCE public.audit_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.audit_id_seq OWNED BY public.audit.id;
CREATE TABLE public.events (
    ledger_id text NOT NULL,
    id text NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.inbox (
    id bigint NOT NULL,
    installation_id bigint NOT NULL,
    repository_id bigint NOT NULL,
    received_at bigint NOT NULL,
    tries bigint NOT NULL,
    delivery text NOT NULL,
    lane text NOT NULL,
    body text,
    due_at bigint
);
CREATE SEQUENCE public.inbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.inbox_id_seq OWNED BY public.inbox.id;
CREATE TABLE public.kysely_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.ledgers (
    id text NOT NULL,
    repository text NOT NULL,
    author text NOT NULL,
    status text NOT NULL,
    installation_id bigint NOT NULL,
    repository_id bigint NOT NULL,
    pull_request bigint NOT NULL,
    strikes bigint NOT NULL,
    updated_at bigint NOT NULL,
    cause text
);
CREATE TABLE public.schema_version (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
ALTER TABLE ONLY public.audit ALTER COLUMN id SET DEFAULT nextval('public.audit_id_seq'::regclass);
ALTER TABLE ONLY public.inbox ALTER COLUMN id SET DEFAULT nextval('public.inbox_id_seq'::regclass);
INSERT INTO public.audit VALUES (1, 1006, 1002, 1798195901870, '{"version":1,"type":"attempt","time":"2026-12-25T10:51:41.870Z","source":"app","repository":"acme/shop-1","latencyMs":1424,"pullRequest":1,"branch":"agent/change-1","actor":"agent","retry":0,"breaker":"closed","commit":"386c1d329f0e4a5d486b0de0f44bcc5a625ee2b2","result":"rejected","agent":"reviewer","path":"reports/cache.md","kind":"report","contentHash":"312a21bb8c2e4636a2b1d9e9b0b6eec3a5f0996cb0297764b16e5333c804d570","tokens":119,"budget":2500,"rules":["evidence-required","citation-line"],"warnings":[],"message":"The Evidence section holds nothing that can be checked: none of its citations resolves.","excerpt":"## Evidence"}');
INSERT INTO public.audit VALUES (2, 1006, 1002, 1798195902654, '{"version":1,"type":"command","time":"2026-12-25T10:51:42.654Z","source":"app","repository":"acme/shop-1","latencyMs":507,"pullRequest":1,"branch":"agent/change-1","actor":"maria","retry":1,"breaker":"open","command":"halt","result":"applied"}');
INSERT INTO public.events VALUES ('7f0b0f7647b10aa3c70e94ed4bf80965465407f8899ff9c20dec518b3c1988ed', 'attempt:1', '{"version":1,"type":"attempt","id":"attempt:1","sequence":1,"at":"2026-12-25T10:51:41.868Z","revision":"386c1d329f0e4a5d486b0de0f44bcc5a625ee2b2","counting":"changes","limits":{"escalate-after":3,"open-after":7,"same-errors":3},"documents":[{"path":"reports/cache.md","kind":"report","hash":"qgDYp711r7h-","origin":"added","faults":[{"key":"iIpboBUCeb9F","rule":"evidence-required"},{"key":"sdZS5zTIrpOC","rule":"citation-line"}]}]}');
INSERT INTO public.events VALUES ('7f0b0f7647b10aa3c70e94ed4bf80965465407f8899ff9c20dec518b3c1988ed', 'comment:1015', '{"version":1,"type":"command","id":"comment:1015","sequence":2,"at":"2026-12-25T10:51:42Z","actor":"maria","instruction":{"name":"halt","reason":""}}');
INSERT INTO public.inbox VALUES (1, 1006, 1002, 1798195900446, 0, '51432809-9a18-4695-b50e-abeb0dc66083', '1006/1002#1', NULL, NULL);
INSERT INTO public.inbox VALUES (2, 1006, 1002, 1798195902147, 0, 'd4680cce-4797-4d2a-87a9-a21d61fdd337', '1006/1002#1', NULL, NULL);
INSERT INTO public.inbox VALUES (3, 1006, 1002, 1798195902776, 0, '5e93a04b-ae03-4c1a-9980-0545798e8131', '1006/1002#1', '{"version":1,"installation":1006,"type":"comment","repository":{"id":1002,"owner":"acme","name":"shop-1"},"number":1,"comment":{"id":1019,"body":"/handoff-gate reset","user":{"login":"maria","type":"User"},"created_at":"2026-12-25T10:51:42Z","updated_at":"2026-12-25T10:51:42Z","performed_via_github_app":false}}', 1772445600000);
INSERT INTO public.kysely_migration_lock VALUES ('migration_lock', 0);
INSERT INTO public.ledgers VALUES ('7f0b0f7647b10aa3c70e94ed4bf80965465407f8899ff9c20dec518b3c1988ed', 'acme/shop-1', 'agent', 'open', 1006, 1002, 1, 1, 1798195902655, 'halt');
INSERT INTO public.schema_version VALUES ('0001', '2026-12-25T10:51:39.619Z');
SELECT pg_catalog.setval('public.audit_id_seq', 2, true);
SELECT pg_catalog.setval('public.inbox_id_seq', 3, true);
ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_key PRIMARY KEY (ledger_id, id);
ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT inbox_delivery UNIQUE (delivery);
ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration_lock
    ADD CONSTRAINT kysely_migration_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.ledgers
    ADD CONSTRAINT ledgers_key PRIMARY KEY (id);
ALTER TABLE ONLY public.schema_version
    ADD CONSTRAINT schema_version_pkey PRIMARY KEY (name);
CREATE INDEX audit_time ON public.audit USING btree ("time");
CREATE INDEX inbox_due_at ON public.inbox USING btree (due_at);
CREATE INDEX inbox_lane ON public.inbox USING btree (lane);
CREATE INDEX ledgers_status ON public.ledgers USING btree (status);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_ledger_id_fkey FOREIGN KEY (ledger_id) REFERENCES public.ledgers(id) ON DELETE CASCADE;
