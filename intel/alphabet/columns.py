"""The standard columns of a worksheet, which an alphabet may choose from and rename."""

ID, ITEM, FAILURE, CAUSE, EFFECT = "ID", "Item", "Failure mode", "Cause", "Effect"
EVENTS = FAILURE, CAUSE, EFFECT
PREVENTION, DETECTION, RPN = "Prevention", "Detection", "RPN"
RATINGS = {"Severity": "severity", "Occurrence": "occurrence", "Detection rating": "detection"}
DERIVED = CONFIDENCE, CONDITION, PATH = "Confidence", "Condition", "Path"
FUNCTION, END_EFFECT, OWNER, STATUS = "Function", "End effect", "Owner", "Status"
STANDARD = (
    *(ID, ITEM, FAILURE, CAUSE, EFFECT, PREVENTION, DETECTION, *RATINGS, RPN, *DERIVED),
    *(FUNCTION, END_EFFECT, OWNER, "Action", STATUS, "Due date"),
)
PROPERTY = "property"
"""What stands between a part and its failure, such as a parameter."""
LINK = "link"
"""The type of the edge that leads to the failure, such as a guide word."""
