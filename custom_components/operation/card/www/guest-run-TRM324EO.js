// Built from frontend/ by `npm run build`. Do not edit.
import{a,b as p,e as u}from"./guest-chunk-DG2ET3MH.js";import"./guest-chunk-DTGBSDQW.js";import"./guest-chunk-EM57CYRE.js";import{j as f}from"./guest-chunk-OLZD2ZLR.js";import"./guest-chunk-OSLGPCNZ.js";import{b as m,f as n}from"./guest-chunk-HHYGJNVK.js";var y=({id:t},e,r)=>({action:e,party:t,...r}),s=(t,e,r)=>y(t,e,{turn:t.turn,...r});var d=(t,e)=>a(t,t.texts.say("party.skip"),"skip",s(e,"party_skip"),{enabled:!!u(e)||e.queue.length>1,closes:!!u(e)});var x=m(`.party-run{display:flex;flex-wrap:wrap;order:1;align-items:center;gap:.4em;font-size:.92em}.party-run p{flex:9 1 5em;overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.party-run .button{flex:1 1 auto}
`);function M(t){let{texts:e,state:r,party:o}=t,i=r.game;if(o?.up?.game!==i.id)return"";let l=p(o,o.queue[0]),c=o.up.plays_on==="screen"?0:o.waiting.length,g=s(o,"party_edit",{entry:i.guest,plays_on:"screen"});return n`<section class="party-run">
<p>${l?n`${e.say("party.next_up")}: <bdi class="name">${l.name}</bdi>`:""}</p>
${c?f(e.say("party.waiting",{count:c}),"people",()=>t.go("party")):""}
${d(t,o)}
${i.on_phone?a(t,e.say("party.play_here"),"screen",g):""}
</section>`}export{x as styles,M as view};
