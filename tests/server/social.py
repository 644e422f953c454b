"""A client with the capability `social`, written from docs/online-protocol.md."""

from tests.server.people import Person, http, play, started


class Neighbour(Person):
    def __init__(self, server, name="Ann", token=None, **options):
        super().__init__(server, name, token, capabilities=["social", "evening"], **options)
        self.server = server

    def change(self, kind, **fields):
        """The contact as it now is, or the reason for a refusal."""
        self.send(kind, **fields)
        answer = self.expect("social-done", "social-refused")
        return answer.get("reason", answer.get("contact"))

    def do(self, kind, other, on=True):
        return self.change(kind, person={"id": other.id}, on=on)

    def at_table(self, name):
        self.until(lambda: name in [p["player"]["name"] for p in self.lobby["evening"]["people"]])
        (found,) = [p for p in self.lobby["evening"]["people"] if p["player"]["name"] == name]
        return {"id": found["id"], "table": self.lobby["id"]}

    def pages(self):
        self.send("contacts")
        pages = [self.expect("contacts")]
        while pages[-1]["more"]:
            pages.append(self.expect("contacts"))
        return pages

    def code(self):
        return self.pages()[0]["code"]

    def contacts(self):
        return {row["profile"]["name"]: row for page in self.pages() for row in page["rows"]}

    def friends(self):
        return {row["profile"]["name"]: row["online"] for row in self.ask("friends")}

    def leave(self):
        self.send("leave")
        self.expect("left")


def have_played(*people):
    """One deal between two."""
    started(*people)
    play(people)
    for each in people:
        each.send("leave")
        each.expect("left")


def new_code(server, token, kind):
    return http().post(f"{server.url}/api/codes", json={"token": token, "kind": kind})


def use_code(server, code, name="Tablet"):
    body = {"code": code, "player": {"name": name, "avatar": 1}}
    return http().post(f"{server.url}/api/sessions", json=body)
