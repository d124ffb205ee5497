"""What a connection to PostgreSQL needs. The driver is an extra, so it is imported only when one is made."""

from typing import Any

from app.core.errors import InputError

ENGINE_OPTIONS = {"pool_pre_ping": True, "connect_args": {"connect_timeout": 10, "client_encoding": "utf8"}}


def configure(wait_milliseconds: int, connection: Any, _: Any) -> None:
    from psycopg.types.string import StrDumperUnknown

    class WithoutNul(StrDumperUnknown):
        """PostgreSQL's text cannot hold a NUL, and one in a form or an address must not become an error page."""

        def dump(self, obj: str) -> Any:
            return super().dump(obj.replace("\0", "\ufffd"))

    if connection.info.parameter_status("server_encoding") != "UTF8":
        connection.close()
        raise InputError("The PostgreSQL database is not in UTF-8. Create one with: createdb -T template0 -E UTF8 NAME")
    connection.adapters.register_dumper(str, WithoutNul)
    connection.execute(f"SET lock_timeout = {wait_milliseconds}")
    connection.commit()
