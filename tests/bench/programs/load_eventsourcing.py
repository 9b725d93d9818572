"""The same, for `eventsourcing` rebuilding that log's events from an SQLite file.

The first run fills the file. Its aggregate only keeps each event, and neither checks nor folds it.
"""

import json
import sys
from pathlib import Path
from time import perf_counter
from uuid import NAMESPACE_OID, uuid5

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event


class Story(Aggregate):
    def __init__(self):
        self.facts = []

    @staticmethod
    def create_id():
        return uuid5(NAMESPACE_OID, "story")

    @event("Happened")
    def happen(self, fact):
        self.facts.append(fact)


log, database = sys.argv[1:]
store = Application({"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": database})
if not store.recorder.max_notification_id():
    story = Story()
    for line in Path(log).read_bytes().splitlines()[2:]:
        for fact in json.loads(line)["events"]:
            story.happen(fact)
    store.save(story)

start = perf_counter()
story = store.repository.get(Story.create_id())
print(len(story.facts), perf_counter() - start)
