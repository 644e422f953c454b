"""The server's routes."""

from functools import partial

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from big2.protocol.answers import AboutServer, SignedUp
from big2.protocol.codec import write
from big2.protocol.handshake import VERSION, Person
from big2.protocol.view import Player
from big2.server.address_proof import proof_router
from big2.server.admission import admission_router, invitation_in
from big2.server.club_pages import booked_notice, club_router
from big2.server.config import HOUR
from big2.server.db import accounts
from big2.server.db.database import Unavailable
from big2.server.db.invitations import InvitationNeeded
from big2.server.db.leases import LeaseLost
from big2.server.gateway import Gateway
from big2.server.guest_page import from_another_site, guest_page_router
from big2.server.node import Node
from big2.server.pages import read_json, worded_page
from big2.server.player_socket import address_of
from big2.server.signin.callbacks import callback_router
from big2.server.signin.facebook import Graph, picture_type
from big2.server.signin.moving import moving_router
from big2.server.signin.oauth import CALLBACK_PATH, OAuth
from big2.wording import links


def create_app(node: Node) -> FastAPI:
    config = node.config
    app = FastAPI(openapi_url=None)
    # As a plain route: FastAPI's dependency machinery would be kept for each connection's life.
    app.router.add_websocket_route("/play", Gateway(node).attend)
    app.include_router(proof_router(node))
    app.include_router(admission_router(config))
    app.include_router(guest_page_router(config, partial(booked_notice, node)))
    app.include_router(club_router(node))
    app.include_router(moving_router(node))
    if config.facebook is not None:
        graph = Graph(config.facebook, f"{config.public_url}{CALLBACK_PATH}")
        app.include_router(OAuth(node, graph).router)
        app.include_router(callback_router(node, graph))

    @app.exception_handler(Unavailable)
    @app.exception_handler(LeaseLost)
    async def unavailable(request: Request, error: Exception) -> Response:
        return JSONResponse({"detail": "the database is unavailable"}, 503)

    @app.exception_handler(InvitationNeeded)
    async def uninvited(request: Request, error: Exception) -> Response:
        return JSONResponse({"detail": "this server needs an invitation that still works"}, 401)

    @app.get("/f/{code}")
    async def friend(request: Request) -> Response:
        return worded_page(request, links.friend_page)

    @app.get("/")
    async def home(request: Request) -> Response:
        return worded_page(request, links.server_page)

    @app.get("/healthz")
    async def health() -> Response:
        status = "ok" if node.healthy else "draining" if node.draining else "no database"
        return JSONResponse({"status": status}, 200 if node.healthy else 503)

    @app.get("/metrics")
    async def metrics() -> Response:
        return Response(generate_latest(node.metrics.registry), media_type=CONTENT_TYPE_LATEST)

    @app.get("/api/server")
    async def about() -> Response:
        facebook = config.public_url if config.facebook else None
        about = AboutServer(
            VERSION, node.server_id, facebook, config.public_url, node.orders.invitation_only
        )
        return JSONResponse(write(about))

    @app.get("/api/caller")
    async def caller(request: Request) -> Response:
        """Shows `big2-server doctor` what the proxy makes of a request."""
        if not await node.within(config.limits.hellos_per_minute, 60, "hello", address_of(request)):
            raise HTTPException(429, "too many requests from this address")
        host, port = request.client or ("", 0)
        last = ",".join(request.headers.getlist("x-forwarded-for")).rpartition(",")[2].strip()
        # uvicorn takes a trusted proxy's word for the port too, and most give none.
        believed = port == 0 or last.endswith(f":{port}")
        return JSONResponse({"address": host, "forwarded_for": last[:64], "believed": believed})

    @app.post("/api/guests")
    async def add_guest(request: Request) -> Response:
        if from_another_site(request, config):
            raise HTTPException(403, "another site's pages may not sign guests up")
        person = await read_json(request, Person)
        if not person.name:
            raise HTTPException(400, "name must not be empty")
        if node.overloaded:
            raise HTTPException(503, "the server is full")
        if not await node.within(config.limits.guests_per_hour, HOUR, "guest", address_of(request)):
            raise HTTPException(429, "too many guests from this address; try again within an hour")
        player = Player(person.name, person.avatar)
        token = await node.database.run(accounts.add_guest, player, invitation_in(request))
        node.metrics.sign_ins.labels("guest").inc()
        return JSONResponse(write(SignedUp(token)), 201)

    @app.get("/pictures/{picture_id}")
    async def picture(picture_id: str) -> Response:
        data = (
            await node.database.run(accounts.picture, picture_id) if picture_id.isalnum() else None
        )
        if data is None:
            raise HTTPException(404)
        return Response(data, media_type=picture_type(data))

    return app
