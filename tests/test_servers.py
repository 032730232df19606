"""How real servers differ and fail, each played by the scripted one."""

import itertools
import json
import random
import socket
import threading
import time
from email.utils import formatdate
from pathlib import Path

import pytest

from intel.models import client
from intel.models.faults import fault_in
from tests.conftest import write_scene
from tests.running import SCRIPT, finished
from tests.server import RESET, ScriptedServer, choice, odds_of_yes, question_in, refusal

KEY = "sk-0123456789abcdefghij"


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(client, "FIRST_WAIT", 0.001)


@pytest.fixture
def undisturbed(parse, server):
    """The bytes of a run with no fault, of which no trace is left."""
    path = parse(SCRIPT, "--cache-dir", "undisturbed").path
    graph = path.read_bytes()
    path.unlink()
    server.bodies.clear()
    return graph


def completion(reply, **usage):
    return 200, {}, json.dumps({"choices": [reply], "usage": usage})


def cached_replies():
    return list(Path("cache").glob("replies/*/*"))


def scores(result):
    return [one.get("score") for one in result.graph["questions"] if one["operator"] == "grade"]


def rejecting(*fields, status=400):
    def intercept(body):
        for field in fields:
            if field in body:
                return refusal(status, f"Unsupported parameter: '{field}'.", param=field)
        return None

    return intercept


@pytest.mark.parametrize("field", ["temperature", "seed", "max_tokens"])
def test_a_rejected_field_is_dropped_and_not_sent_again(parse, server, undisturbed, field):
    server.intercept = rejecting(field)
    assert parse(SCRIPT, "--concurrency", 1).path.read_bytes() == undisturbed
    assert sum(field in body for body in server.bodies) == 1


def test_a_token_limit_survives_under_its_newer_name(parse, server):
    advice = "'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead."
    server.intercept = lambda body: "max_tokens" in body and refusal(400, advice)
    assert parse(SCRIPT, "--max-tokens", 77).code == 0
    assert server.bodies[-1]["max_completion_tokens"] == 77


@pytest.mark.parametrize(
    "intercept",
    [
        rejecting("logprobs"),
        rejecting("top_logprobs", status=422),
        lambda body: "logprobs" in body and refusal(403, "Not allowed to request logprobs"),
        lambda body: "logprobs" in body and (400, {}, '[{"error": {"message": "No Logprobs"}}]'),
        lambda body: "logprobs" in body and completion(choice("Yes", logprobs=None)),
        lambda body: "logprobs" in body and completion(choice("Yes", logprobs={"content": []})),
    ],
    ids=["azure", "422", "openai", "gemini", "ignored", "empty"],
)
def test_without_logprobs_links_are_graded_by_word(parse, server, intercept):
    server.intercept = intercept
    result = parse({"faults tank": ["the tank cracks"], "grade the tank cracks": "Yes"})
    assert (result.code, result.found, scores(result)) == (0, {"the tank cracks"}, [1])


def test_each_link_keeps_its_score(parse):
    result = parse(
        {"faults tank": ["the tank cracks", "the lid rusts"], "grade the lid rusts": "Yes"}
    )
    assert set(scores(result)) == {0.9, 1}


def test_a_cap_on_alternatives_keeps_the_odds(parse, server, undisturbed):
    complaint = refusal(400, "Invalid value for 'top_logprobs': must be at most 5.")
    server.intercept = lambda body: body.get("top_logprobs", 0) > 5 and complaint
    assert parse(SCRIPT).path.read_bytes() == undisturbed


def test_the_instruction_moves_if_there_is_no_system_role(parse, server, undisturbed):
    complaint = 400, {}, '{"object": "error", "message": "System role not supported"}'
    server.intercept = lambda body: body["messages"][0]["role"] == "system" and complaint
    assert parse(SCRIPT).path.read_bytes() == undisturbed
    assert server.bodies[-1]["messages"][0]["content"].startswith(("List.\n", "Yes or no.\n"))


@pytest.mark.parametrize(
    "reply",
    [
        choice("- the tank cracks", None),
        choice([{"type": "thinking"}, {"type": "text", "text": "- the tank cracks"}]),
        choice("- the tank cracks\n- the l\ud83d", "length"),
        choice("- the tank cracks\n- the lid", "content_filter"),
    ],
    ids=["no finish reason", "parts", "half a character", "filtered midway"],
)
def test_odd_but_legal_replies(parse, reply):
    assert parse({"faults tank": reply}).found == {"the tank cracks"}


def test_unranked_alternatives_are_left_out(parse):
    reply = odds_of_yes(0.9)
    reply["logprobs"]["content"][0]["top_logprobs"] += [
        {"token": "yes", "logprob": value} for value in (None, float("-inf"), float("nan"), -9999)
    ]
    assert scores(parse({"faults tank": ["the tank cracks"], "grade the tank cracks": reply})) == [
        0.9
    ]


THOUGHTS = {
    "hidden": choice("", "length"),
    "inline": choice("<think>\nLet me", "length"),
    "field": {"message": {"content": None, "reasoning_content": "Let"}, "finish_reason": "length"},
}


@pytest.mark.parametrize("thought", THOUGHTS.values(), ids=THOUGHTS)
def test_reasoning_is_turned_off_where_it_can_be(parse, server, undisturbed, thought):
    server.intercept = lambda body: body.get("reasoning_effort") != "none" and completion(thought)
    assert parse(SCRIPT).path.read_bytes() == undisturbed


def test_a_model_that_must_reason_gets_room(parse, server):
    unsupported = rejecting("max_tokens", "temperature", "logprobs", "reasoning_effort")

    def openai_reasoning_model(body):
        limit = body.get("max_completion_tokens", 0)
        return (
            unsupported(body)
            or (limit < 16 and refusal(400, "max_tokens or model output limit was reached."))
            or (limit < 2000 and completion(THOUGHTS["hidden"], completion_tokens=limit))
        )

    server.intercept = openai_reasoning_model
    result = parse(SCRIPT)
    assert result.code == 0
    assert "the varnish peels" in result.found


def test_reasoning_that_may_not_be_turned_off_gets_room_too(parse, server):
    def openrouter(body):
        if "reasoning_effort" in body:
            return refusal(400, "Reasoning is mandatory for this endpoint.")
        return body["max_tokens"] < 2000 and completion(THOUGHTS["field"])

    server.intercept = openrouter
    assert parse(SCRIPT).code == 0


def test_a_list_cut_short_by_reasoning_is_asked_with_room(parse, server, undisturbed):
    cut = completion(choice("<think>Hm.</think>- the ta", "length"), completion_tokens=100_000)
    server.intercept = lambda body: "reasoning_effort" not in body and cut
    result = parse(SCRIPT, "--concurrency", 1)
    assert result.path.read_bytes() == undisturbed
    assert " 100," in result.out, "the wasted tokens were paid for"


def test_thinking_that_shows_only_in_the_total_is_reasoning(parse, server, undisturbed):
    usage = {"prompt_tokens": 20, "completion_tokens": 2, "total_tokens": 100_022}
    cut = completion(choice("- the ta", "length"), **usage)
    server.intercept = lambda body: "reasoning_effort" not in body and cut
    result = parse(SCRIPT, "--concurrency", 1)
    assert result.path.read_bytes() == undisturbed
    assert " 100," in result.out, "the thinking was paid for"


def test_the_odds_of_a_thought_are_not_the_odds_of_the_answer(parse):
    reply = odds_of_yes(0.99) | {"message": {"content": "No", "reasoning": "Yes, tanks... no."}}
    assert not parse({"faults tank": ["the tank cracks"], "grade the tank cracks": reply}).found


@pytest.mark.parametrize("thought", THOUGHTS.values(), ids=THOUGHTS)
@pytest.mark.parametrize(("flags", "requests"), [([], 3), (["--max-tokens", 50], 1)])
def test_reasoning_that_never_ends_names_max_tokens(parse, server, thought, flags, requests):
    server.otherwise = thought
    result = parse({}, "--concurrency", 1, *flags)
    assert (result.code, len(server.bodies)) == (3, requests)
    assert "--max-tokens" in result.err
    assert not result.path.exists()
    assert not cached_replies()


@pytest.mark.parametrize(
    "response",
    [
        refusal(400, "The prompt was filtered.", code="content_filter", param="prompt"),
        refusal(
            403, "Provider returned error", metadata={"error_type": "content_policy_violation"}
        ),
        refusal(200, "Blocked", code=502, metadata={"error_type": "content_policy_violation"}),
        refusal(403, "Request blocked: prompt injection patterns detected", code=403),
        completion({"finish_reason": "content_filter"}),
        completion({"message": {"content": None, "refusal": "I can't help with that."}}),
    ],
)
def test_a_filtered_question_is_an_error_at_its_node_alone(parse, server, response):
    server.intercept = lambda body: question_in(body) == "faults desk" and response
    result = parse(SCRIPT)
    assert result.code == 1
    assert [error["rule"] for error in result.graph["errors"]] == ["unreadable-reply"]
    assert "the tank cracks" in result.found


NOT_REPLIES = {
    "error": refusal(200, "Provider returned error", code=502),
    "no choices": (200, {}, '{"id": "x"}'),
    "empty choices": (200, {}, '{"choices": []}'),
    "error in choice": completion(choice("- the", "error", error={"message": "Disconnected"})),
    "page": (200, {"Content-Type": "text/html"}, "<html>Sign in</html>"),
    "cut JSON": (200, {}, '{"choices": [{"mess'),
    "list": (200, {}, "[]"),
    "nothing": (200, {}, ""),
}


def test_faults_on_three_requests_in_ten_change_no_byte(parse, server, undisturbed):
    dice, rolling = random.Random(1), threading.Lock()
    busy = refusal(429, "Slow down", {"Retry-After": "0"})
    faults = [busy, refusal(500, "Oops"), (503, {}, "<h1>"), RESET, "stall", *NOT_REPLIES.values()]
    unused, queue = faults.copy(), itertools.cycle(faults)

    def flaky(body):
        with rolling:
            fault = next(queue) if dice.random() < 0.3 else None
            if fault in unused:
                unused.remove(fault)
        return time.sleep(2) if fault == "stall" else fault

    server.intercept = flaky
    while unused:
        result = parse(SCRIPT, "--timeout", 0.5, "--force", "--cache-dir", len(server.bodies))
        assert result.path.read_bytes() == undisturbed


def test_a_server_that_streams_by_default_is_told_not_to(parse, server, undisturbed):
    events = 200, {"Content-Type": "text/event-stream"}, "data: [DONE]\n\n"
    server.intercept = lambda body: body.get("stream") is not False and events
    assert parse(SCRIPT).path.read_bytes() == undisturbed


def test_a_shared_context_that_fills_gets_fewer_requests_at_once(parse, server, undisturbed):
    room, full = threading.Lock(), refusal(500, "Context size has been exceeded.")

    def holds_one(body):
        if not room.acquire(blocking=False):
            return full
        time.sleep(0.05)
        return room.release()

    server.intercept = holds_one
    result = parse(SCRIPT, "--concurrency", 8)
    assert result.path.read_bytes() == undisturbed
    assert "fewer requests at once" in result.err
    assert len(server.bodies) - len(result.graph["questions"]) < 8


def test_a_context_that_other_clients_fill_is_waited_for(parse, server, undisturbed):
    full = refusal(500, "Context size has been exceeded.")
    server.intercept = lambda body: len(server.bodies) < 6 and full
    assert parse(SCRIPT, "--concurrency", 1).path.read_bytes() == undisturbed


def test_a_context_too_small_for_one_request_is_named(parse, server):
    server.intercept = lambda body: refusal(500, "Context size has been exceeded.")
    result = parse(SCRIPT)
    assert (result.code, "Shorten the scene" in result.err) == (3, True)


def test_a_model_that_is_loading_is_waited_for(parse, server, undisturbed, monkeypatch):
    monkeypatch.setattr(client, "LONGEST_WAIT_FOR_LOADING", 0.001)
    loading = refusal(503, "Loading model", type="unavailable_error")
    server.intercept = lambda body: len(server.bodies) < 100 and loading
    result = parse(SCRIPT)
    assert result.path.read_bytes() == undisturbed
    assert result.err.count("to load its model") == 1


def test_a_model_that_never_loads_ends_at_the_timeout(parse, server):
    server.intercept = lambda body: refusal(503, "Loading model")
    result = parse(SCRIPT, "--timeout", 0.5)
    assert (result.code, "--timeout" in result.err) == (3, True)


def test_retry_after_is_obeyed(parse, server):
    times = []

    def busy_once(body):
        times.append(time.monotonic())
        return len(times) == 1 and refusal(429, "Slow down", {"retry-after-ms": "300"})

    server.intercept = busy_once
    result = parse({}, "--concurrency", 1)
    assert times[1] - times[0] >= 0.3
    assert "Trying again after: HTTP 429, Slow down" in result.err


def test_retry_after_may_be_a_date():
    date = formatdate(time.time() + 1000, usegmt=True)
    assert 900 < fault_in(429, {"retry-after": date}, None).wait <= 1000


@pytest.mark.parametrize("response", NOT_REPLIES.values(), ids=NOT_REPLIES)
def test_a_200_without_a_reply_is_a_fault_and_never_cached(parse, server, response):
    server.intercept = lambda body: response
    result = parse(SCRIPT)
    assert result.code == 3
    assert "could not be used" in result.err
    assert not cached_replies()


@pytest.mark.parametrize(
    ("response", "named"),
    [
        (refusal(401, "Incorrect API key"), "INTEL_API_KEY"),
        (refusal(403, "No access"), "INTEL_API_KEY"),
        ((404, {}, '{"error": "model not found"}'), "model not found. Check --model"),
        ((404, {}, "404 page not found"), "/v1"),
        (refusal(400, "scripted is not a valid model ID"), "not a valid model"),
        (refusal(429, "Pay up", type="insufficient_quota"), "quota"),
        (refusal(429, "Pay up", code="project_spend_limit_exceeded"), "quota"),
        (refusal(402, "Insufficient credits"), "quota"),
        (refusal(400, "Your credit balance is too low to access the API."), "out of credit"),
        (refusal(403, "Guardrail budget exceeded", metadata={"limit_usd": 50}), "out of credit"),
        (refusal(200, "Insufficient credits", code=402), "quota"),
        (refusal(429, "Daily limit", {"Retry-After": "7200"}), "7200 s"),
        (refusal(400, "max_tokens is too large: 9999. At most 4096."), "--max-tokens"),
    ],
)
def test_a_final_refusal_is_not_retried(parse, server, response, named):
    server.intercept = lambda body: response
    result = parse(SCRIPT, "--concurrency", 1)
    assert result.code == 3
    assert named in result.err
    assert len({json.dumps(body) for body in server.bodies}) == len(server.bodies) <= 2


def test_nothing_listening(intel):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unheard.getsockname()[1]}/v1"
        result = intel("parse", write_scene(), "--base-url", url, "--model", "m")
    assert result.code == 3
    assert "Check that the server is running" in result.err


@pytest.mark.parametrize(
    "response",
    [
        refusal(400, "Too long", type="exceed_context_size_error", n_prompt_tokens=900, n_ctx=512),
        refusal(400, "The maximum context length is 512 tokens. Your messages have 900 tokens."),
        refusal(400, "'max_tokens' is too large: maximum context length is 512, input is 900."),
    ],
    ids=["llama.cpp", "openai", "vllm"],
)
def test_a_prompt_too_long_names_both_sizes(parse, server, response):
    server.intercept = lambda body: response
    result = parse(SCRIPT)
    assert result.code == 3
    assert all(word in result.err for word in ("512", "900", "Shorten the scene"))


def test_a_redirect_is_not_followed(parse, server):
    with ScriptedServer() as elsewhere:
        server.intercept = lambda body: (307, {"Location": f"{elsewhere.url}/chat/completions"}, "")
        assert parse(SCRIPT).code == 3
        elsewhere.shutdown()
    assert not elsewhere.bodies


@pytest.mark.parametrize("ending", ["", "/", "/chat/completions"])
def test_the_url_as_people_paste_it(parse, server, ending):
    assert parse({}, "--base-url", f"{server.url}{ending}?api-version=preview").code == 0
    assert set(server.paths) == {"/v1/chat/completions?api-version=preview"}


@pytest.mark.parametrize("url", ["localhost:11434", "http://", "http://[::1", "http://a:port/v1"])
def test_what_is_no_url_is_refused(parse, url):
    result = parse({}, "--base-url", url)
    assert (result.code, "--base-url" in result.err) == (2, True)


@pytest.mark.parametrize(
    ("model", "recorded"), [("/srv/me/big.gguf", "big.gguf"), ("qwen/qwen3:8b", "qwen/qwen3:8b")]
)
def test_the_graph_names_the_model_but_no_path(parse, server, model, recorded):
    assert parse({}, "--model", model).graph["settings"]["model"] == recorded
    assert server.bodies[0]["model"] == model


def test_other_programs_settings_change_nothing(server, served):
    with ScriptedServer() as elsewhere:
        result = finished(
            *("parse", write_scene(), *served),
            **dict.fromkeys(["OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"], KEY),
            **dict.fromkeys(["OPENAI_BASE_URL", "HTTP_PROXY", "all_proxy"], elsewhere.url),
            OPENAI_CUSTOM_HEADERS=f"Authorization: Bearer {KEY}",
            OPENAI_LOG="debug",
        )
        elsewhere.shutdown()
    assert result.returncode == 0
    assert not elsewhere.bodies
    assert KEY not in str(server.headers)
    assert server.url not in result.stderr


@pytest.mark.parametrize("place", ["variable", "password", "query", "path"])
@pytest.mark.parametrize("echo", [refusal(401, f"Bad key {KEY}"), completion(choice(f"- {KEY}"))])
def test_a_key_is_sent_and_kept_nowhere(parse, server, monkeypatch, place, echo):
    url = {"password": server.url.replace("//", f"//me:{KEY}@"), "query": f"{server.url}?k={KEY}"}
    url["path"] = f"{server.url}/{KEY}"
    if place == "variable":
        monkeypatch.setenv("INTEL_API_KEY", f"{KEY}\r\n")
    server.intercept = lambda body: question_in(body) == "faults desk | more" and echo
    result = parse({}, "--base-url", url.get(place, server.url))
    authorization = server.headers[0]["Authorization"]
    assert {
        "variable": authorization == f"Bearer {KEY}",
        "password": authorization.startswith("Basic "),
        "query": server.paths[0].endswith(KEY),
        "path": KEY in server.paths[0],
    }[place]
    files = [f"{path} {path.read_text()}" for path in Path().rglob("*") if path.is_file()]
    assert cached_replies()
    assert KEY not in " ".join([result.out, result.err, *files])


def test_a_mangled_key_is_refused_unseen(parse, monkeypatch):
    monkeypatch.setenv("INTEL_API_KEY", f"{KEY}\u2026")
    result = parse({})
    assert result.code == 2
    assert "INTEL_API_KEY" in result.err
    assert KEY not in result.err
