-- A content's bytes, in parts that follow each other without a gap.
create table content_parts (
    sha256 varchar(64) not null,
    start  integer     not null,
    bytes  bytea       not null,
    primary key (sha256, start)
);
insert into content_parts (sha256, start, bytes) select sha256, 0, cast(bytes as bytea) from contents where size > 0;
alter table contents drop column bytes;

-- Contents that have been deleted, until their parts are.
create table dropped_contents (
    sha256 varchar(64) primary key
);
