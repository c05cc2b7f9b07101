-- Only a finished sweep has a row.
create table sweeps (
    id         varchar(200) primary key,
    session_id varchar(200) not null references sessions (id) on delete cascade,
    created_at timestamp with time zone not null,
    grid       varchar not null, -- JSON
    cells      varchar not null  -- JSON
);
