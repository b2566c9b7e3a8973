"""A post as each forum marks it up, with the furniture that surrounds it."""

from datetime import UTC, datetime


def xenforo(number, author, at, body):
    return f"""
<article class="message message--post js-post" data-author="{author}" id="js-post-{number}">
<div class="message-inner"><h4 class="message-name"><a class="username">{author}</a></h4>
<header><time class="u-dt" datetime="{at.astimezone(UTC):%Y-%m-%dT%H:%M:%S%z}">Today</time></header>
<article class="message-body"><div class="bbWrapper">
<blockquote class="bbCodeBlock bbCodeBlock--quote"><a>Zoë said:</a><b>Vote: Zoë</b></blockquote>
ask <a class="username">@Dee_99</a><br />{body}</div></article>
<aside class="message-signature"><div class="bbWrapper">/vote Annika</div></aside></div>
</article>"""


def phpbb(number, author, at, body):
    return f"""
<div id="p{number}" class="post has-profile bg2"><dl class="postprofile">
<dt><a class="username-coloured">{author}</a></dt>
<dd class="profile-joined">Mon Jan 06, 2020 1:00 pm</dd></dl>
<div class="postbody"><h3>Re: Vote: who?</h3>
<p class="author"><span>by <strong><a class="username">{author}</a>
</strong> &raquo; </span>{at:%a %b %d, %Y %I:%M %p}</p>
<div class="content"><blockquote><div><cite>Zoë wrote:</cite>VOTE: Zoë</div>
</blockquote>{body}</div>
<div class="notice">Last edited by <a class="username">Mod</a></div>
<div class="signature">/vote Annika</div></div></div>"""


def discourse(number, author, at, body):
    return f"""
<div class="topic-post clearfix"><article id="post_{number}"><div class="topic-meta-data">
<span class="first username"><a data-user-card="{author}">{author}</a></span>
<a class="post-date">
<span data-time="{at.timestamp() * 1000:.0f}" class="relative-date">3h</span></a></div>
<div class="cooked"><aside class="quote" data-username="Zoë"><div class="title">Zoë:</div>
<blockquote><p>/vote Zoë</p></blockquote></aside><p>{body}</p></div></article></div>"""


def vbulletin(number, author, at, body):
    return f"""
<li class="postbitlegacy postcontainer" id="post_{number}"><div class="posthead">
<span class="postdate old">
<span class="date">{at:%m-%d-%Y},&nbsp;<span class="time">{at:%I:%M %p}</span></span></span></div>
<div class="userinfo"><a class="username offline"><strong>{author}</strong></a></div>
<div class="content"><div id="post_message_{number}"><blockquote class="postcontent restore">
<div class="bbcode_container"><div class="message">/vote Zoë</div></div>{body}</blockquote>
</div></div>
<blockquote class="signature restore">/vote Annika</blockquote></li>"""


def discord(number, author, at, body):
    name = author and f'<span class="username_c19a55 clickable_c19a55">{author}</span>'
    return f"""
<li id="chat-messages-77-{number}" class="messageListItem__5126c"><div class="message__5126c">
<div class="repliedMessage_c19a55"><span class="username_c19a55">@Zoë</span>/vote Zoë</div>
<h3>{name}<span class="timestamp_c19a55">
<time datetime="{at.astimezone(UTC):%Y-%m-%dT%H:%M:%S.000Z}"> — 14:02</time></span></h3>
<div id="message-content-{number}" class="markup__75297 messageContent_c19a55">hm
{body}</div></div></li>"""


def bare(number, author, at, body):
    return f"""
<div><span class="author">{author}</span> <time datetime="{at:%Y-%m-%dT%H:%M}"></time>
<blockquote>/vote Zoë</blockquote><p>{body}</p></div>"""


FORUMS = [xenforo, phpbb, discourse, vbulletin, discord, bare]


def at(hour, minute=0):
    return datetime(2026, 3, 14, hour, minute)
