"""Alembic runs this, on the connection and in the transaction that the server gives it."""

from alembic import context

from big2.server.db.schema import METADATA

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=METADATA,
    render_as_batch=True,
)
context.run_migrations()
