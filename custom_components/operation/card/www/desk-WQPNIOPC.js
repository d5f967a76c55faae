// Built from frontend/ by `npm run build`. Do not edit.
import{a as X,b as K}from"./chunk-ZIFUI5RO.js";import"./chunk-6KYC55HC.js";import{a as d,b as W,d as I}from"./chunk-OOQHYZVE.js";import{b as q,d as C,g as R,i as E,j as F,k as H}from"./chunk-LA3UHWOF.js";import{Qa as N,a as w,b as _,d as l,h as z,i as M,j as D,ka as T,p as O,q as g,t as c,ta as y,ua as B,v as P,va as f,w as h,y as U}from"./chunk-6VKZV7YF.js";var Z=_(`operation-party{display:block}.view>operation-party{height:100%;padding:.3em .8em .8em;overflow:hidden auto}.party-start{max-width:28em;margin:auto}.party-start .big{flex:1 1 auto}operation-party input:not([type=radio],[type=checkbox]){flex-shrink:0;font-size:max(16px,1em)}.desk,.counter{display:grid;align-content:start;gap:.7em;grid-template-columns:minmax(0,1fr)}.desk .panel>*{flex:none}.desk .status{min-height:3.4em}.desk .latest{display:flex;gap:.6em;font-size:1.7em}.desk .score{flex:none}.desk .next-doctor{height:3.6em}.desk .moves{display:flex;flex-wrap:wrap;gap:.4em}.desk .moves>*{flex:1 1 auto}.desk .moves .party-undo{flex:2 1 13em}.party-undo span{overflow:hidden;max-height:2.2em;font-size:.9em;line-height:1.1}.desk .toggle span{display:inline}.approvals{box-shadow:0 0 0 .2em var(--gold)}.approvals ul{display:grid;gap:.4em;max-height:11em;overflow:auto}.approvals li{display:flex;align-items:center;gap:.5em}.approvals .name{overflow-wrap:anywhere;white-space:normal}.approvals .button{flex:none}.tabs legend{display:none}.guests>li{border-top:1px solid var(--line)}.guests>li>button{display:flex;align-items:center;gap:.5em;width:100%;min-height:3em}.guests>li>button>b{flex:none;width:1.9em}.guests>li>button>:is(small,.icon){flex:none;color:var(--muted);font-size:.85em}.guest-editor,.knockout{display:grid;gap:.5em;padding-bottom:.7em}.matches{display:grid;grid-template-columns:repeat(auto-fill,minmax(12em,1fr));gap:.5em}.desk .qr{width:13em;margin:0 auto}:where([data-fit~=landscape]) .view>operation-party>.desk{grid-template:minmax(0,1fr) / minmax(0,1fr) minmax(0,1.3fr);max-width:66em;height:100%;margin:auto}:where([data-fit~=landscape]) .view :is(.counter,.desk>.tab){overflow:hidden auto}:where([data-fit~=landscape]) .view .counter{margin:-.3em;padding:.3em}
`);function pe(o,t){let e=new Date(t.closes_at).toLocaleString(o.language,{weekday:"long",hour:"numeric",minute:"2-digit"}),a=s=>t[s]&&l`<label class="field">
${o.say(`party.link.${s}`)}
<input
readonly
.value=${t[s]}
@focus=${r=>r.target.select()}
/>
</label>`;return l`<p>
${o.say(t.remote?"party.door.open_remote":"party.door.open_local",{time:e})}
</p>
${t.join&&X(t.join,o.say("party.link.join"))}
${[a("join"),a("join_screen"),a("watch")]}`}function me({screen:o,notes:t,note:e,ask:a}){let{texts:s,feed:r}=o,n=t.remote??r.door?.remote??!1,i=()=>a("operation/guests/open",{origin:location.origin,remote:n});return l`<label class="check">
<input type="checkbox" .checked=${n} @change=${()=>e({remote:!n})} />
${s.say("party.door.remote")}
</label>
${n?l`<p class="hint">${s.say("party.door.remote.warning")}</p>`:""}
<div class="moves">
${r.door?[c(s.say("party.door.renew"),"rematch",i),c(s.say("party.door.close"),"close",()=>a("operation/guests/close"),"bad")]:c(s.say("party.door.open"),"phone",i,"primary")}
</div>`}function J(o,t){let{texts:e,feed:a,admin:s,go:r}=o.screen,n=t.stage==="ended";return l`${c(e.say("big_screen"),"tv",()=>r("big-screen"))}
${a.door?pe(e,a.door):l`<p>${e.say(n?"party.stage.ended":"party.door.about")}</p>`}
${n?"":s?me(o):l`<p class="hint">${e.say("party.door.admin")}</p>`}`}var L={least:10,usual:60,most:600},j=(o,t,e)=>h(o.say("lobby.played_on"),[["screen",o.say("played_on.screen"),"screen"],["toy",o.say("played_on.toy"),"tweezers"]],t,e),v=(o,t,e="")=>l`<button class="button ${e}">${g(t)}<span>${o}</span></button>`,k=o=>t=>{t.preventDefault();let e=t.target;o(new FormData(e),e)};function ce({feed:o},t){let{edition:e,ailments:a,played_on:s}=o.table.next_game;return t==="screen"||s==="toy"?{edition:e,ailments:a}:{}}function Q({screen:o,notes:t,note:e}){let{texts:a,feed:s,send:r,go:n}=o,i=t.place??s.table.next_game.played_on??"screen";return l`<form class="panel party-start" @submit=${k(m=>r({action:"party_start",name:m.get("name"),seconds:Number(m.get("seconds")),approve_names:m.has("approve_names"),plays_on:i,...ce(o,i)}))}>
<h2>${a.say("dialog.party")}</h2>
<p class="hint">${a.say("party.about")}</p>
<label class="field">
${a.say("party.name")}
<input name="name" required maxlength=${32} value=${a.say("dialog.party")} />
</label>
${j(a,i,m=>e({place:m}))}
<label class="field">
${a.say("party.seconds")}
<input
name="seconds"
type="number"
required
min=${L.least}
max=${L.most}
value=${L.usual}
/>
</label>
<label class="check"
><input type="checkbox" name="approve_names" />${a.say("party.approve_names")}</label
>
${f(o)}
<div class="inline">
${c(a.say("cancel"),"close",()=>n("lobby"))}
${v(a.say("party.start"),"play","big primary")}
</div>
</form>`}var A=20;function Y({screen:o,notes:t,note:e},a){let{texts:s}=o,r=t.little??!1;return l`<form class="panel add" @submit=${k(async(i,p)=>{let m=p.querySelector("input"),b=m.value;m.value="",m.focus(),e({little:!1}),!(await o.send(d(a,"party_add",{name:b,little_one:r}))||m.value)&&(m.value=b,e({little:r}))})}>
<input
required
maxlength=${32}
autocomplete="off"
autocapitalize="words"
aria-label=${s.say("party.guest_name")}
placeholder=${s.say("party.guest_name")}
/>
<div class="moves">
${P(s.say("little_one"),"little",r,"new",i=>e({little:i}))}
${v(s.say("party.add"),"plus")}
</div>
${f(o,i=>i==="party_add")}
</form>`}var ee=(o,t)=>o.refusal?.order.entry===t?f(o,e=>e!=="party_next"):"";function te(o,t,e){let{texts:a}=o,s=({id:n,name:i},p)=>{let m=d(t,p?"party_approve":"party_remove",{entry:n});return l`<button
type="button"
class="button ${p?"good":""}"
aria-label="${a.say(p?"party.approve":"party.reject")} ${i}"
@click=${()=>o.send(m)}
>
${g(p?"check":"close")}
</button>`},r=n=>l`<li>${E(a,n)}${s(n,!1)}${s(n,!0)}</li>
${ee(o,n.id)}`;return e.length?l`<section class="panel approvals">
<h3>${a.say("party.waiting",{count:e.length})}</h3>
<ul>
${N(e,({id:n})=>n,r)}
</ul>
</section>`:""}function de({screen:o},t,e){let{texts:a,state:s}=o,r=e.id,n=m=>o.send(d(t,"party_edit",{entry:r,...m})),p=(t.queue.includes(r)||t.stage==="open")&&e!==C(t);return l`<div class="guest-editor">
<form class="inline" @submit=${k(m=>n({name:m.get("name")}))}>
<input
name="name"
required
maxlength=${32}
aria-label=${a.say("fame.new_name")}
.value=${e.name}
/>
${v(a.say("fame.rename"),"check")}
</form>
${h(a.say("lobby.played_on"),[["screen",a.say("played_on.screen")],["toy",a.say("played_on.toy")],["phone",a.say("party.on_phone")]],e.plays_on,m=>n({plays_on:m}))}
<div class="moves">
${P(a.say("little_one"),"little",e.little_one,r,m=>n({little_one:m}))}
${y(o,a.say("party.call"),"play",W(t,"party_next",{entry:r}),{enabled:p&&!T(s)})}
${y(o,a.say("party.requeue"),"rematch",d(t,"party_requeue",{entry:r}),{enabled:p})}
${y(o,a.say("party.remove"),"close",d(t,"party_remove",{entry:r}))}
</div>
${ee(o,r)}
</div>`}var V=o=>o.normalize("NFD").replace(new RegExp("\\p{M}","gu"),"").toLowerCase().trim();function G(o,t,e){let{screen:a,notes:s,note:r}=o,{texts:n}=a,{search:i="",shown:p=A,opened:m}=s,b=e.filter(({guest:u})=>V(u.name).includes(V(i))),se=({guest:u,place:ie,detail:le})=>l`<li>
<button
type="button"
aria-expanded=${u.id===m}
@click=${()=>r({opened:u.id===m?void 0:u.id})}
>
<b>${ie}</b>${E(n,u)}${le}${g("pencil")}
</button>
${u.id===m?de(o,t,u):""}
</li>`;return l`${e.length>A||i?l`<input
type="search"
aria-label=${n.say("party.find")}
placeholder=${n.say("party.find")}
.value=${i}
@input=${u=>r({search:U(u)})}
/>`:""}
<ol class="guests">
${N(b.slice(0,p),({guest:u})=>u.id,se)}
</ol>
${b.length>p?c(n.say("fame.more",{count:b.length-p}),"plus",()=>r({shown:p+A})):""}`}var ue=[2,4,8,16,32],ye=8;function oe(o,t){let{texts:e}=o.screen,a=n=>[n.plays_on==="phone"?g("phone"):"",F(e,t,n)],s=q(t,t.queue),r=t.guests.filter(n=>!s.includes(n));return l`<p class="hint">
${e.say("party.counts",{queued:s.length,count:t.guests.length})}
</p>
${G(o,t,[...s.map((n,i)=>({guest:n,place:i+1,detail:a(n)})),...r.map(n=>({guest:n,detail:a(n)}))])}`}function fe({screen:o,notes:t,note:e},a){let{texts:s}=o,r=[...new Set(ue.map(i=>Math.min(i,a.guests.length)))],n=Math.min(t.size??ye,a.guests.length);return n<2?"":l`<div class="knockout">
${h(s.say("party.knockout.size"),r.map(i=>[i,s.number(i)]),n,i=>e({size:i}))}
${y(o,s.say("party.knockout"),"trophy",d(a,"party_knockout",{size:n}))}
${f(o,i=>i==="party_knockout")}
</div>`}function ae(o,t){let{texts:e}=o.screen,a=q(t,t.leaderboard).map((r,n)=>({guest:r,place:n+1,detail:l`<small>${e.seconds(r.best.seconds)} ${g("bolt")}${r.best.buzzes}</small>
${F(e,t,r)}`})),s=t.rounds.filter(r=>r.some(({guests:n})=>n.some(Boolean)));return l`${t.stage==="open"?fe(o,t):""}
${s.reverse().map(r=>l`<h3>${R(e,r)}</h3>
<ol class="matches">
${r.map(n=>H(e,t,n))}
</ol>`)}
<p class="hint">${e.say(a.length?"party.tie_break":"party.no_runs")}</p>
${G(o,t,a)}`}var ge=["party_set","party_end","party_erase"];async function he({ask:o}){let t=await o("operation/party/export");if(!t)return;let e=URL.createObjectURL(new Blob([t.content],{type:"text/csv"}));Object.assign(document.createElement("a"),{href:e,download:t.filename}).click(),setTimeout(()=>URL.revokeObjectURL(e),6e4)}function be({screen:o,notes:t,note:e},a){let{texts:s,admin:r}=o;return r?t.erasing?l`<div class="inline">
<p>${s.say("party.erase.ask")}</p>
${c(s.say("cancel"),"undo",()=>e({erasing:!1}))}
${y(o,s.say("party.erase.confirm"),"close",d(a,"party_erase"),{look:"bad",closes:!0})}
</div>`:c(s.say("party.erase"),"close",()=>e({erasing:!0})):l`<p class="hint">${s.say("party.erase.admin")}</p>`}function re(o,t){let{screen:e}=o,{texts:a,state:s,go:r}=e,n=p=>e.send(d(t,"party_set",p)),i=l`<form
class="inline"
@submit=${k(p=>n({name:p.get("name")}))}
>
<input
name="name"
required
maxlength=${32}
aria-label=${a.say("party.name")}
.value=${t.name}
/>
${v(a.say("fame.rename"),"check")}
</form>
${j(a,t.plays_on,p=>n({plays_on:p}))}
<label class="check">
<input
type="checkbox"
.checked=${O(t.approve_names)}
@change=${()=>n({approve_names:!t.approve_names})}
/>
${a.say("party.approve_names")}
</label>
${y(e,a.say("party.end"),"flag",d(t,"party_end"))}`;return l`${t.stage==="ended"?"":i}
${c(a.say("party.family_game"),"people",()=>r("lobby"),"",!T(s))}
${c(a.say("party.download"),"download",()=>he(o))} ${be(o,t)}
${f(e,p=>ge.includes(p))}`}var ne={queue:oe,leaderboard:ae,door:J,settings:re},S={tab:"queue"},x=class extends z{constructor(){super(...arguments);this.notes={};this.waiting=[];this.askedFor="";this.note=e=>this.notes={...this.notes,...e};this.ask=async(e,a)=>{let{feed:s,texts:r}=this.screen;this.note({failure:void 0});try{return await s.request(e,{...a,language:r.language})}catch(n){let{code:i,message:p}=n??{};this.note({failure:typeof i=="string"?p:r.say("error.no_answer")});return}};this.turnTo=e=>{S={party:this.screen.party?.id,tab:e},this.notes={little:this.notes.little}}}createRenderRoot(){return this}willUpdate(){let{party:e}=this.screen;e?.id!==S.party&&this.turnTo("queue"),e&&this.fetchWaiting(e)}async fetchWaiting(e){let{feed:a,mention:s}=this.screen,r=a.trouble?"":e.waiting.join();if(r===this.askedFor)return;this.askedFor=r;let n=r&&await s(d(e,"party_waiting"));r===this.askedFor&&(n?this.waiting=n.waiting??[]:this.askedFor="")}render(){let{screen:e,notes:a}=this,{texts:s,party:r}=e;if(!r)return Q(this);let n=Object.keys(ne).map(p=>[p,s.say(`party.tab.${p}`)]),i=this.waiting.filter(({id:p})=>r.waiting.includes(p));return l`<div class="desk">
<div class="counter">
${I(e,r)}${r.stage==="open"?Y(this,r):""}
${te(e,r,i)}
</div>
<section class="panel tab">
${h(s.say("dialog.party"),n,S.tab,this.turnTo,"tabs")}
${ne[S.tab](this,r)} ${a.failure?B(a.failure):""}
</section>
</div>`}};w([M({attribute:!1})],x.prototype,"screen",2),w([D()],x.prototype,"notes",2),w([D()],x.prototype,"waiting",2);customElements.get("operation-party")||customElements.define("operation-party",x);var vt=o=>l`<operation-party .screen=${o}></operation-party>`,kt=_(`${K}${Z}`);export{kt as styles,vt as view};
