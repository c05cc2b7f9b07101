-- H2 writes its file each time it has used up a batch of ids, 32 by default. That is in the middle of a transaction,
-- whose commit then writes the same chunks again. A crash skips the rest of the batch.
alter table chunks alter column id set cache 1000000;
