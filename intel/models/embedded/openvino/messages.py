"""What the caller and the worker process say to each other, one JSON object a line."""

from msgspec import Struct

from intel.models.chat import Completion, Request


class Order(Struct):
    id: int
    request: Request
    limit: int
    """The most tokens in each reply."""


class Done(Struct, tag=True):
    id: int
    completion: Completion


class Refused(Struct, tag=True):
    """This order cannot be carried out. Others can."""

    id: int
    why: str


class Progress(Struct, tag=True):
    doing: str
    done: int
    total: int


class Failed(Struct, tag=True):
    """The worker's last words."""

    why: str


Notice = Done | Refused | Progress | Failed
