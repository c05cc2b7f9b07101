alter table sessions add column source varchar(16) default 'RUN' not null;
