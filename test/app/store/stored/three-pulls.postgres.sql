-- A dump of what version 0.1.0 stored for three pull requests, without its answered webhooks. Never edit it.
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
INSERT INTO public.audit VALUES (1, 1006, 1003, 1798554112703, '{"version":1,"type":"attempt","time":"2026-12-29T14:21:52.703Z","source":"app","repository":"acme/shop","latencyMs":1840,"pullRequest":1,"branch":"agent/change-1","actor":"agent","retry":0,"breaker":"closed","commit":"93974aeef2eecd17eed676a76195f033a60e343b","result":"accepted","agent":"reviewer","path":"reports/a.md","kind":"report","contentHash":"95d367d056ed9c48853af7f4c9fabb6eb0f8cb728b8bf644397b076a57759320","tokens":115,"budget":2500,"rules":[],"warnings":[]}');
INSERT INTO public.audit VALUES (2, 1006, 1003, 1798554114010, '{"version":1,"type":"attempt","time":"2026-12-29T14:21:54.010Z","source":"app","repository":"acme/shop","latencyMs":1041,"pullRequest":1,"branch":"agent/change-1","actor":"agent","retry":0,"breaker":"closed","commit":"78f77c1177597f15bcfadccde3ff2710ccc82543","result":"rejected","agent":"reviewer","path":"reports/a.md","kind":"report","contentHash":"95d367d056ed9c48853af7f4c9fabb6eb0f8cb728b8bf644397b076a57759320","tokens":115,"budget":2500,"rules":["evidence-required","citation-line"],"warnings":[],"message":"The Evidence section holds nothing that can be checked: none of its citations resolves.","excerpt":"## Evidence"}');
INSERT INTO public.audit VALUES (3, 1006, 1003, 1798554115280, '{"version":1,"type":"command","time":"2026-12-29T14:21:55.280Z","source":"app","repository":"acme/shop","latencyMs":1090,"pullRequest":1,"branch":"agent/change-1","actor":"maria","retry":1,"breaker":"open","command":"halt","result":"applied","excerpt":"Wrong approach"}');
INSERT INTO public.audit VALUES (4, 1006, 1003, 1798554116103, '{"version":1,"type":"attempt","time":"2026-12-29T14:21:56.103Z","source":"app","repository":"acme/shop","latencyMs":573,"pullRequest":2,"branch":"fix","actor":"ann","retry":0,"breaker":"closed","commit":"3fc25661c05c039b728377bbe2138d388f4651bd","result":"rejected","agent":"reviewer","path":"reports/a.md","kind":"report","contentHash":"a9b7a6fc08501471250412bafcb5d97814acaef1577902e1c248c550c2eb85d3","tokens":126,"budget":2500,"rules":["citation-line"],"warnings":[],"message":"`src/cache.ts:101` cites line 101, but `src/cache.ts` has 40 lines.","excerpt":"See `src/cache.ts:101` → growth."}');
INSERT INTO public.audit VALUES (5, 1006, 1003, 1798554116738, '{"version":1,"type":"attempt","time":"2026-12-29T14:21:56.738Z","source":"app","repository":"acme/shop","latencyMs":418,"pullRequest":2,"branch":"fix","actor":"ann","retry":1,"breaker":"escalated","commit":"86d923be09fa9c6c43bc1ef6285495d2fa573f09","result":"rejected","agent":"reviewer","path":"reports/a.md","kind":"report","contentHash":"5c71a4c2a3c3dc9eef91aecac29aa70bf9301923807d0e3c886672f29c6bb314","tokens":126,"budget":2500,"rules":["citation-line"],"warnings":[],"message":"`src/cache.ts:102` cites line 102, but `src/cache.ts` has 40 lines.","excerpt":"See `src/cache.ts:102` → growth."}');
INSERT INTO public.audit VALUES (6, 1006, 1003, 1798554117542, '{"version":1,"type":"attempt","time":"2026-12-29T14:21:57.542Z","source":"app","repository":"acme/shop","latencyMs":626,"pullRequest":3,"branch":"fix","actor":"bob","retry":0,"breaker":"closed","commit":"d5c8ae4df9f931b05ec9e2d2252447d852458777","result":"rejected","agent":"reviewer","path":"reports/a.md","kind":"report","contentHash":"42dabb6c06acdf89f214c9b1fb3b5ae44281035d584222fc86a453f47a9ae1f8","tokens":126,"budget":2500,"rules":["citation-line"],"warnings":[],"message":"`src/cache.ts:103` cites line 103, but `src/cache.ts` has 40 lines.","excerpt":"See `src/cache.ts:103` → growth."}');
INSERT INTO public.audit VALUES (7, 1006, 1003, 1798554118045, '{"version":1,"type":"attempt","time":"2026-12-29T14:21:58.045Z","source":"app","repository":"acme/shop","latencyMs":308,"pullRequest":3,"branch":"fix","actor":"bob","retry":1,"breaker":"closed","commit":"52392c08a26f485aa10caa1d5bf944ff6790b15a","result":"rejected","path":"reports/a.md","kind":"report","contentHash":"withdrawn","tokens":0,"rules":["withdrawn"],"warnings":[],"message":"This document was rejected, and then deleted or moved to where it is not checked."}');
INSERT INTO public.events VALUES ('9a4521d4c479ae3a0a239be6cfe609b05da0b8743826f98674c8994367f369dd', 'attempt:1', '{"version":1,"type":"attempt","id":"attempt:1","sequence":1,"at":"2026-12-29T14:21:52.702Z","revision":"93974aeef2eecd17eed676a76195f033a60e343b","counting":"changes","limits":{"escalate-after":2,"open-after":7,"same-errors":3},"documents":[{"path":"reports/a.md","kind":"report","hash":"N9RdLQ2N444v","origin":"added","faults":[]}]}');
INSERT INTO public.events VALUES ('9a4521d4c479ae3a0a239be6cfe609b05da0b8743826f98674c8994367f369dd', 'attempt:2', '{"version":1,"type":"attempt","id":"attempt:2","sequence":2,"at":"2026-12-29T14:21:54.010Z","revision":"78f77c1177597f15bcfadccde3ff2710ccc82543","counting":"changes","limits":{"escalate-after":2,"open-after":7,"same-errors":3},"documents":[{"path":"reports/a.md","kind":"report","hash":"N9RdLQ2N444v","origin":"added","faults":[{"key":"R359dJOJcVfr","rule":"evidence-required"},{"key":"24pZXGqDCTUN","rule":"citation-line"}]}]}');
INSERT INTO public.events VALUES ('9a4521d4c479ae3a0a239be6cfe609b05da0b8743826f98674c8994367f369dd', 'comment:1018', '{"version":1,"type":"command","id":"comment:1018","sequence":3,"at":"2026-12-29T14:21:54Z","actor":"maria","instruction":{"name":"halt","reason":"Wrong approach"}}');
INSERT INTO public.events VALUES ('36f0aebea3bb178e21b334119138febe83f0765a4e4ae701f9ab4abde23cb52a', 'attempt:1', '{"version":1,"type":"attempt","id":"attempt:1","sequence":1,"at":"2026-12-29T14:21:56.102Z","revision":"3fc25661c05c039b728377bbe2138d388f4651bd","counting":"changes","limits":{"escalate-after":2,"open-after":7,"same-errors":3},"documents":[{"path":"reports/a.md","kind":"report","hash":"4Wynxv7zAW4i","origin":"added","faults":[{"key":"PawuGXbLKA6k","rule":"citation-line"}]}]}');
INSERT INTO public.events VALUES ('36f0aebea3bb178e21b334119138febe83f0765a4e4ae701f9ab4abde23cb52a', 'attempt:2', '{"version":1,"type":"attempt","id":"attempt:2","sequence":2,"at":"2026-12-29T14:21:56.738Z","revision":"86d923be09fa9c6c43bc1ef6285495d2fa573f09","counting":"changes","limits":{"escalate-after":2,"open-after":7,"same-errors":3},"documents":[{"path":"reports/a.md","kind":"report","hash":"7-j-CXPHOY2U","origin":"added","faults":[{"key":"fAOHKG7XERuT","rule":"citation-line"}]}]}');
INSERT INTO public.events VALUES ('ed6777c6700b4532a11428d791bb19452383cd328857982c75d162fc88de8c8f', 'attempt:1', '{"version":1,"type":"attempt","id":"attempt:1","sequence":1,"at":"2026-12-29T14:21:57.542Z","revision":"d5c8ae4df9f931b05ec9e2d2252447d852458777","counting":"changes","limits":{"escalate-after":2,"open-after":7,"same-errors":3},"documents":[{"path":"reports/a.md","kind":"report","hash":"IK8JLYZgZROO","origin":"added","faults":[{"key":"Vek5sdtrOZbQ","rule":"citation-line"}]}]}');
INSERT INTO public.events VALUES ('ed6777c6700b4532a11428d791bb19452383cd328857982c75d162fc88de8c8f', 'attempt:2', '{"version":1,"type":"attempt","id":"attempt:2","sequence":2,"at":"2026-12-29T14:21:58.045Z","revision":"52392c08a26f485aa10caa1d5bf944ff6790b15a","counting":"changes","limits":{"escalate-after":2,"open-after":7,"same-errors":3},"documents":[{"path":"reports/a.md","kind":"report","hash":"lG4LAZ8YqvVw","origin":"withdrawn","faults":[{"key":"fyncvul4MEDt","rule":"withdrawn"}]}]}');
INSERT INTO public.kysely_migration_lock VALUES ('migration_lock', 0);
INSERT INTO public.ledgers VALUES ('9a4521d4c479ae3a0a239be6cfe609b05da0b8743826f98674c8994367f369dd', 'acme/shop', 'agent', 'open', 1006, 1003, 1, 1, 1798554115304, 'halt');
INSERT INTO public.ledgers VALUES ('36f0aebea3bb178e21b334119138febe83f0765a4e4ae701f9ab4abde23cb52a', 'acme/shop', 'ann', 'escalated', 1006, 1003, 2, 2, 1798554116760, NULL);
INSERT INTO public.ledgers VALUES ('ed6777c6700b4532a11428d791bb19452383cd328857982c75d162fc88de8c8f', 'acme/shop', 'bob', 'closed', 1006, 1003, 3, 1, 1798554118053, NULL);
INSERT INTO public.schema_version VALUES ('0001', '2026-12-29T14:21:49.067Z');
SELECT pg_catalog.setval('public.audit_id_seq', 7, true);
SELECT pg_catalog.setval('public.inbox_id_seq', 7, true);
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
