-- A digest of what a question showed, so that a confirmation can tell if it would now do more.
ALTER TABLE question ADD COLUMN shown TEXT;

-- The zone that was last named, which outlasts the schedule.
ALTER TABLE campaign ADD COLUMN timezone TEXT;
UPDATE campaign SET timezone = nullif(json_extract(schedule, '$.timezone'), 'UTC');
