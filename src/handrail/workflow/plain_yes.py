"""Whether a reply says yes and nothing else. No list could hold every way to say no."""

from __future__ import annotations

YES = """yes|yeah|yep|yup|y|ok|okay|sure|fine|good|great|perfect|agree|agreed|approve|approved|confirm|
    confirmed|accepted|lgtm|alright|all right|go|go ahead|go on|go for it|proceed|continue|carry on|next|start|
    do it|build it|ship it|implement it|works for me|no problem|no problems|no objection|no objections|
    no comments|no further comments|no more comments|no changes|no changes needed|no concerns|no questions|
    no further questions|👍|+1|
    好|好的|行|可以|可以了|是|是的|对|对的|嗯|同意|确认|批准|通过|认可|不错|没问题|没有问题|没意见|没有意见|无异议|
    没有其他意见|没别的意见|不用改|不需要修改|继续|开始|开工|下一步|就这样|就这么做|照此实现|按这个来|按这个做|做吧"""
POLITE = """please|thanks|thank you|i|it|that|that's|this|the design|design|is|looks|sounds|all|very|to me|
    let's|and|now|then|请|我|谢谢|吧|啊|的|很|挺|就|那|这个|设计|方案|实现|开发"""
SENTENCE_ENDS = str.maketrans(",.!;:\n，。！；：、~～’", "|" * 14 + "'")
LONGEST_REPLY = 100


def is_plain_yes(reply: str) -> bool:
    """A phrase must lie within one clause: "No, comments follow" is not "no comments"."""
    if len(reply) > LONGEST_REPLY:
        return False
    yes, polite = ({phrase.strip() for phrase in phrases.split("|")} for phrases in (YES, POLITE))
    longest_first = sorted(yes | polite, key=len, reverse=True)
    said = []
    for clause in reply.lower().translate(SENTENCE_ENDS).split("|"):
        rest = " ".join(clause.split())
        while rest:
            phrase = next((phrase for phrase in longest_first if _opens_with_whole(rest, phrase)), None)
            if phrase is None:
                return False
            said.append(phrase)
            rest = rest[len(phrase) :].lstrip()
    return not yes.isdisjoint(said) and said[0] != "is"  # "is this ok" asks


def _opens_with_whole(text: str, phrase: str) -> bool:
    boundary = text[len(phrase) - 1 : len(phrase) + 1]
    return text.startswith(phrase) and not (len(boundary) == 2 and boundary.isascii() and boundary.isalnum())
