"""Runs the real Octavia API in this process. Each line of input is a request in JSON, and gets one line in answer."""
import functools
import gc
import json
import logging
import os
import pathlib
import sqlite3
import sys
import tempfile
import zlib

import pecan.testing
import sqlalchemy.pool
from octavia.api import config
from octavia.db import api as db, base_models
from octavia.tests.functional.db.base import OctaviaDBTestBase
from oslo_config import cfg

import stand_ins

PENDING_TABLES = ("load_balancer", "listener", "pool", "member", "health_monitor", "l7policy", "l7rule")


def start(database_file):
    stand_ins.replace_barbican()
    # Octavia builds a subquery for tags on every read. A join reads the same rows in less time.
    for model in base_models.TagMixin.__subclasses__():
        model.__mapper__.get_property("_tags", _configure_mappers=False).strategy_key = (("lazy", "joined"),)
    # In memory, the amphora driver's own session cannot see the pool of a new member.
    cfg.CONF.set_override("connection", f"sqlite:///{database_file}", group="database")
    argv = ["octavia-api", "--config-file", str(pathlib.Path(__file__).with_name("octavia.conf"))]
    app = pecan.testing.load_test_app({"app": config.app, "wsme": config.wsme}, argv=argv)
    # Octavia's hook reports a crash through the log, which is off.
    sys.excepthook = sys.__excepthook__
    engine = db.get_engine()
    # Without a pool, each query opens the file and parses its schema.
    engine.pool = sqlalchemy.pool.QueuePool(engine.pool._creator, max_overflow=-1, _dispatch=engine.pool.dispatch)
    base_models.BASE.metadata.create_all(engine)
    OctaviaDBTestBase("setUp")._seed_lookup_tables(db.get_session())
    return app


def finish_pending_work(database):
    """Does what Octavia's worker would: a pending load balancer refuses every change."""
    for table in PENDING_TABLES:
        database.execute(f"DELETE FROM {table} WHERE provisioning_status = 'PENDING_DELETE'")
        database.execute(f"UPDATE {table} SET provisioning_status = 'ACTIVE' WHERE provisioning_status != 'ACTIVE'")


def send(app, database, request):
    body = request["body"]
    if "loadbalancer" in body:
        stand_ins.provide_network(body["loadbalancer"])
        stand_ins.provide_flavor_and_zone(body["loadbalancer"], database)
    method = app.put_json if request["method"] == "PUT" else app.post_json
    response = method(f"/v2/lbaas/{request['path']}", body, headers={"Accept": "application/json"}, expect_errors=True)
    finish_pending_work(database)
    return {"status": response.status_int, "body": json.loads(response.body or "{}")}


def serve(database_file):
    """A request names the state of the cloud that it starts from, 0 being empty; the answer names the next state."""
    app = start(database_file)
    database = sqlite3.connect(database_file, isolation_level=None)
    database.execute("PRAGMA synchronous = OFF")
    scratch = sqlite3.connect(":memory:")
    states = [zlib.compress(database.serialize(), 1)]
    gc.freeze()

    # Many stacks begin alike, and Octavia takes a tenth of a second over each resource.
    @functools.cache
    def answer(line):
        request = json.loads(line)
        scratch.deserialize(zlib.decompress(states[request["state"]]))
        scratch.backup(database)
        response = send(app, database, request)
        states.append(zlib.compress(database.serialize(), 1))
        return json.dumps({**response, "state": len(states) - 1})

    for line in sys.stdin.buffer:
        print(answer(line), flush=True)


if __name__ == "__main__":
    logging.disable()
    with tempfile.TemporaryDirectory() as folder:
        serve(os.path.join(folder, "octavia.sqlite"))
