-- Each commit of a writer's chunks sets its line count too, so a writer that resumes repeats and skips nothing.
create table ingest_writers (
    session_id   varchar(200) not null references sessions (id) on delete cascade,
    name         varchar not null,
    peer         varchar, -- of its records that name none
    lines        bigint  not null,
    highest_tick bigint,
    finished     boolean not null, -- it closed normally
    primary key (session_id, name)
);

-- Files that a session's records name and that nobody has uploaded yet.
create table awaited_files (
    session_id varchar(200) not null references sessions (id) on delete cascade,
    name       varchar(200) not null,
    primary key (name, session_id)
);
