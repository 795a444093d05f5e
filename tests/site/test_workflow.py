import re
from pathlib import Path

WORKFLOW = Path(__file__).parents[2] / ".github" / "workflows" / "pages.yml"
FIRST_ON_NODE_24 = {
    "actions/checkout": 5,
    "actions/setup-python": 6,
    "actions/setup-node": 5,
    "actions/upload-pages-artifact": 5,  # Through the upload-artifact that it uses.
    "actions/deploy-pages": 5,
}


def test_every_action_runs_on_node_24():
    used = re.findall(r"uses: (\S+)@v(\d+)", WORKFLOW.read_text("utf-8"))
    assert {action for action, _ in used} == set(FIRST_ON_NODE_24)
    assert [action for action, major in used if int(major) < FIRST_ON_NODE_24[action]] == []
