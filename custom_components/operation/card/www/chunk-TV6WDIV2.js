// Built from frontend/ by `npm run build`. Do not edit.
import{a as c,c as f,d as i,i as g,l as k}from"./chunk-4OYZ4BS3.js";import{d as s,ma as d,va as u,xa as m,ya as y}from"./chunk-AJTS3KZO.js";var l=({id:o},t,e)=>({action:t,party:o,...e}),p=(o,t,e)=>l(o,t,{turn:o.turn,...e});var B={next:"party.next",skip:"party.skip",requeue:"party.requeue",edit:"editions.change",approve:"party.approve",remove:"party.remove",knockout:"party.knockout",end:"party.end"},P=["party_next","party_skip","party_undo","undo"],$=(o,t)=>u(o,o.texts.say("party.skip"),"skip",p(t,"party_skip"),{enabled:!!i(t)||t.queue.length>1,closes:!!i(t)});function v({texts:o},t){if(t.podium.length)return k(o,t);let e=c(t,t.up?.guest),n=t.up?.result;return e?s`<p class="latest">
${g(o,e)}
<span class="score"
>${n?o.money(n.score,t.currency):o.say("party.is_up")}</span
>
</p>
<p class="hint">
${n?o.say("party.rank",{rank:f(t,e.id),count:t.leaderboard.length}):""}
</p>`:s`<p class="hint">${o.say(`party.stage.${t.stage}`)}</p>`}function _(o,t){let{texts:e,state:n}=o,r=c(t,t.queue[0]),a=[e.say("party.next"),r?.name].filter(Boolean).join(": ");return u(o,a,"play",p(t,"party_next",{entry:r?.id}),{look:"big primary next-doctor",enabled:!!r&&!d(n),wary:!0})}function S(o,t){let{texts:e,state:n}=o,r=t.undo,a=!r&&!!t.up?.result&&n.game?.id===t.up?.game&&n.can_undo,h=r?[e.say(B[r.type]),r.name]:[a&&e.say("party.last_call")],b=[e.say("undo"),h.filter(Boolean).join(", ")].filter(Boolean).join(": "),x=a?y(n):l(t,"party_undo",{change:r?.id});return u(o,b,"undo",x,{look:"party-undo",enabled:!!r||a})}function N(o,t){let e=t.stage==="open"||t.stage==="knockout";return s`<section class="panel">
<h2><bdi>${t.name}</bdi></h2>
<div class="status" role="status">${v(o,t)}</div>
${e&&!i(t)?_(o,t):""}
<div class="moves">${e?$(o,t):""}${S(o,t)}</div>
${m(o,n=>P.includes(n))}
</section>`}export{l as a,p as b,$ as c,N as d};
