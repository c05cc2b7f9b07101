-- The instances that share PostgreSQL. On H2 it stays empty.
create table instances (
    id           varchar(36) primary key,
    leased_until timestamp with time zone not null
);

alter table sessions add column owner varchar(36); -- the instance that wrote to it last
alter table sessions add column stop_asked boolean default false not null; -- by another instance
alter table sessions add column pinned boolean default false not null;
alter table sessions add column ended_at bigint; -- microseconds since 1970
update sessions set ended_at = created_at;
create index sessions_by_status on sessions (status, ended_at);

alter table examples add column recorder varchar(36); -- the instance that has set about it

create table plans (
    session_id varchar(200) primary key references sessions (id) on delete cascade,
    first_tick integer not null,
    ticks      integer not null,
    began      bigint  not null -- milliseconds since 1970
);

-- Chunks that no session lists any more, until they are deleted.
create table dropped_chunks (
    id bigint primary key
);

-- One row: the bytes of all chunks and contents.
create table store_usage (
    bytes bigint not null
);
insert into store_usage (bytes)
values ((select coalesce(sum(octet_length(bytes)), 0) from chunks) + (select coalesce(sum(size), 0) from contents));
