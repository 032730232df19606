"""The replies that a graph has on record, as the model gave them."""

import intel


def replies_of(question):
    odds = {} if question.score is None else {"Yes": question.score, "No": 1 - question.score}
    numbered = enumerate(question.replies)
    return [intel.Reply(text, n in question.cut_replies, odds) for n, text in numbered]
