-- What pg_dump and migrations do. The tests run this on PostgreSQL too, and compare.
SET standard_conforming_strings = on;
/* outer /* inner */ CREATE TABLE phantom (id int); */
CREATE SCHEMA audit;
CREATE TYPE "Role" AS ENUM ('USER', 'ADMIN');
ALTER TYPE "Role" ADD VALUE 'GUEST' BEFORE 'USER';
CREATE DOMAIN email AS varchar(80);
CREATE FUNCTION never_called() RETURNS void AS $body$ BEGIN DROP TABLE "User"; PERFORM '$$'; END $body$ LANGUAGE plpgsql;

CREATE TABLE public."User" (
    id integer NOT NULL,
    Mixed_Case email,
    "role" "Role" DEFAULT 'USER'::public."Role" NOT NULL,
    key character varying(20) DEFAULT 'C:\'::character varying,
    index numeric DEFAULT '-1'::integer,
    tags text[] DEFAULT ARRAY['a', 'b']::text[],
    state varchar(9) CHECK (state IN ('on', 'off')),
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    seen timestamp(6) with time zone DEFAULT (now() AT TIME ZONE 'utc'),
    wait interval day to second,
    type text,
    total int GENERATED ALWAYS AS (id * 2) STORED
);
CREATE SEQUENCE user_id_seq;
ALTER TABLE user_id_seq OWNER TO CURRENT_USER;
ALTER TABLE ONLY public."User" ALTER COLUMN id SET DEFAULT nextval('public.user_id_seq'::regclass);
ALTER TABLE ONLY public."User" ADD CONSTRAINT "User_pkey" PRIMARY KEY (id);
ALTER TABLE "User" ALTER type TYPE varchar(5) USING type::varchar(5), ALTER COLUMN key SET NOT NULL;
CREATE UNIQUE INDEX "User.key" ON "User" USING btree (key text_pattern_ops DESC);
CREATE UNIQUE INDEX lowered ON "User" (lower(type));
CREATE UNIQUE INDEX partial ON "User" (state) WHERE id > 0;
CREATE UNIQUE INDEX gone ON "User" (mixed_case);
ALTER INDEX gone RENAME TO going;
DROP INDEX going;
COMMENT ON COLUMN public."User".key IS E'it\'s; here';

CREATE TABLE post (id bigserial PRIMARY KEY, slug text UNIQUE, author int REFERENCES "User" ON DELETE SET NULL, old int);
ALTER TABLE post DROP CONSTRAINT post_pkey, DROP CONSTRAINT post_slug_key, ADD PRIMARY KEY (slug, id);
ALTER TABLE post RENAME slug TO path;
ALTER TABLE IF EXISTS post RENAME TO posts;
DO $$ BEGIN
  IF NOT EXISTS (SELECT 1 FROM pg_attribute WHERE attname = 'pinned') THEN
    ALTER TABLE posts ADD COLUMN pinned boolean NOT NULL DEFAULT false, DROP COLUMN old;
  END IF;
EXCEPTION WHEN duplicate_object THEN null;
END $$;

CREATE TABLE audit.posts (LIKE posts INCLUDING ALL, why text);
CREATE TABLE event (id int GENERATED ALWAYS AS IDENTITY, day date, PRIMARY KEY (id, day)) PARTITION BY RANGE (day);
CREATE TABLE note (body text NOT NULL);
CREATE TABLE memo (due date) INHERITS (note);
ALTER TABLE note ADD COLUMN author text;
CREATE TABLE doomed (id int PRIMARY KEY);
ALTER TABLE memo ADD doomed_id int REFERENCES doomed;
DROP TABLE doomed CASCADE;
