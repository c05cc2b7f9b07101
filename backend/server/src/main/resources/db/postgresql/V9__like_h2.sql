-- H2 indexes each foreign key by itself.
create index session_chunks_by_chunk on session_chunks (chunk_id);
create index session_files_by_content on session_files (sha256);
create index uploads_by_content on uploads (sha256);
create index sweeps_by_session on sweeps (session_id);
create index awaited_files_by_session on awaited_files (session_id);

-- Names sort by their characters' codes, whatever the database's locale.
alter table uploads alter column name type varchar(200) collate "C";
alter table awaited_files alter column name type varchar(200) collate "C";
alter table session_files alter column name type varchar collate "C";

-- Chunks are compressed already.
alter table chunks alter column bytes set storage external;

-- By default, space is only freed once a fifth of a table is dead.
alter table chunks set (autovacuum_vacuum_scale_factor = 0.01, toast.autovacuum_vacuum_scale_factor = 0.01);
alter table contents set (autovacuum_vacuum_scale_factor = 0.01, toast.autovacuum_vacuum_scale_factor = 0.01);
