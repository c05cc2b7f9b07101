-- The version of the rules that are known to give the session's records, and that made its snapshots.
alter table sessions add column rules_version varchar;

-- A completion becomes known after the tick of its record. A fork shares the chunks that were known before it.
alter table session_chunks add column first_known bigint default -9223372036854775807 not null;
alter table session_chunks add column last_known bigint default 9223372036854775807 not null;
alter table session_chunks add column records integer default 0 not null; -- without completions
