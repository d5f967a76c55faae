// Built from frontend/ by `npm run build`. Do not edit.
import{b as i,c as f}from"./chunk-XLHBLHTS.js";import{a as m}from"./chunk-BMI6QDVJ.js";import{b as a,d as o,ta as s}from"./chunk-UWVTYTR6.js";var y=a(`.party-run{display:flex;flex-wrap:wrap;order:1;align-items:center;gap:.4em;font-size:.92em}.party-run p{flex:9 1 5em;overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.party-run .button{flex:1 1 auto}
`);function $(t){let{texts:p,state:l,party:e}=t,r=l.game;if(e?.up?.game!==r.id)return"";let n=m(e,e.queue[0]),u=i(e,"party_edit",{entry:r.guest,plays_on:"screen"});return o`<section class="party-run">
<p>${n?o`${p.say("party.next_up")}: <bdi class="name">${n.name}</bdi>`:""}</p>
${f(t,e)}
${r.on_phone?s(t,p.say("party.play_here"),"screen",u):""}
</section>`}export{y as styles,$ as view};
