// Built from frontend/ by `npm run build`. Do not edit.
import{a as Z,b as J}from"./chunk-A77FUYKQ.js";import{a as Y}from"./chunk-FOMCVH45.js";import"./chunk-UUV7BKR2.js";import"./chunk-F42U5HPW.js";import"./chunk-ZLGY4MVH.js";import"./chunk-HOJQS6DG.js";import{a as d,b as H,d as K}from"./chunk-TV6WDIV2.js";import{b as E,d as W,g as I,i as F,j as N,k as X}from"./chunk-4OYZ4BS3.js";import{Sa as Q,Ta as V,Ua as j,a as _,b as T,ca as C,d as p,h as O,i as M,j as D,ma as S,q as U,r as h,u as c,va as f,w as q,wa as R,x as b,xa as g,z as B}from"./chunk-AJTS3KZO.js";var ee=T(`operation-party{display:block}.view>operation-party{height:100%;padding:.3em .8em .8em;overflow:hidden auto}.party-start{max-width:28em;margin:auto}.party-start .faces{order:0}.desk .link{color:var(--text);font-family:monospace;overflow-wrap:anywhere;-webkit-user-select:all;user-select:all}.party-start .big{flex:1 1 auto}operation-party input:not([type=radio],[type=checkbox]){flex-shrink:0;font-size:max(16px,1em)}.desk,.counter{display:grid;align-content:start;gap:.7em;grid-template-columns:minmax(0,1fr)}.desk .panel>*{flex:none}.desk .status{min-height:3.4em}.desk .latest{display:flex;gap:.6em;font-size:1.7em}.desk .score{flex:none}.desk .next-doctor{height:3.6em}.desk .moves{display:flex;flex-wrap:wrap;gap:.4em}.desk .moves>*{flex:1 1 auto}.desk .moves .party-undo{flex:2 1 13em}.party-undo span{overflow:hidden;max-height:2.2em;font-size:.9em;line-height:1.1}.desk .toggle span{display:inline}.approvals{box-shadow:0 0 0 .2em var(--gold)}.approvals ul{display:grid;gap:.4em;max-height:11em;overflow:auto}.approvals li{display:flex;align-items:center;gap:.5em}.approvals .name{overflow-wrap:anywhere;white-space:normal}.approvals .button{flex:none}.tabs legend{display:none}.guests>li{border-top:1px solid var(--line)}.guests>li>button{display:flex;align-items:center;gap:.5em;width:100%;min-height:3em}.guests>li>button>b{flex:none;width:1.9em}.guests>li>button>:is(small,.icon){flex:none;color:var(--muted);font-size:.85em}.guest-editor,.knockout{display:grid;gap:.5em;padding-bottom:.7em}.matches{display:grid;grid-template-columns:repeat(auto-fill,minmax(12em,1fr));gap:.5em}.desk .qr{width:13em;margin:0 auto}:where([data-fit~=landscape]) .view>operation-party>.desk{grid-template:minmax(0,1fr) / minmax(0,1fr) minmax(0,1.3fr);max-width:66em;height:100%;margin:auto}:where([data-fit~=landscape]) .view :is(.counter,.desk>.tab){overflow:hidden auto}:where([data-fit~=landscape]) .view .counter{margin:-.3em;padding:.3em}
`);function ue(o,t){let e=new Date(t.closes_at).toLocaleString(o.language,{weekday:"long",hour:"numeric",minute:"2-digit"}),a=s=>t[s]&&p`<div class="field">
<span id="link-${s}">${o.say(`party.link.${s}`)}</span>
<span class="link" role="textbox" aria-readonly="true" aria-labelledby="link-${s}" tabindex="0"
>${t[s]}</span
>
</div>`;return p`<p>
${o.say(t.remote?"party.door.open_remote":"party.door.open_local",{time:e})}
</p>
${t.join&&Z(t.join,o.say("party.link.join"))}
${[a("join"),a("join_screen"),a("watch")]}`}function ye({screen:o,notes:t,note:e,ask:a}){let{texts:s,feed:n}=o,r=t.remote??n.door?.remote??!1,l=()=>a("operation/guests/open",{origin:location.origin,remote:r});return p`<label class="check">
<input type="checkbox" .checked=${r} @change=${()=>e({remote:!r})} />
${s.say("party.door.remote")}
</label>
${r?p`<p class="hint">${s.say("party.door.remote.warning")}</p>`:""}
<div class="moves">
${n.door?[c(s.say("party.door.renew"),"rematch",l),c(s.say("party.door.close"),"close",()=>a("operation/guests/close"),"bad")]:c(s.say("party.door.open"),"phone",l,"primary")}
</div>`}function te(o,t){let{texts:e,feed:a,admin:s,go:n}=o.screen,r=t.stage==="ended";return p`${c(e.say("big_screen"),"tv",()=>n("big-screen"))}
${a.door?ue(e,a.door):p`<p>${e.say(r?"party.stage.ended":"party.door.about")}</p>`}
${r?"":s?ye(o):p`<p class="hint">${e.say("party.door.admin")}</p>`}`}var L={least:10,usual:60,most:600},A=(o,t,e)=>b(o.say("lobby.played_on"),[["screen",o.say("played_on.screen"),"screen"],["toy",o.say("played_on.toy"),"tweezers"]],t,e),v=(o,t,e="")=>p`<button class="button ${e}">${h(t)}<span>${o}</span></button>`,x=o=>t=>{t.preventDefault();let e=t.target;o(new FormData(e),e)};function fe({feed:o,state:t,info:e},a,s){let n=o.table.next_game;if(a==="toy"&&n.played_on!=="toy")return{};let r=Q(e,s),{edition:l,ailments:i}=V(n,t,e,{played_on:a,patient:s,...r&&{edition:r}});return{edition:l,ailments:i}}function oe({screen:o,notes:t,note:e}){let{texts:a,feed:s,send:n,go:r}=o,l=s.table.next_game,i=t.place??l.played_on??"screen",m=t.patient??C(l.edition)??"bear";return p`<form class="panel party-start" @submit=${x(y=>n({action:"party_start",name:y.get("name"),seconds:Number(y.get("seconds")),approve_names:y.has("approve_names"),plays_on:i,...fe(o,i,i==="screen"?m:"bear")}))}>
<h2>${a.say("dialog.party")}</h2>
<p class="hint">${a.say("party.about")}</p>
<label class="field">
${a.say("party.name")}
<input name="name" required maxlength=${32} value=${a.say("dialog.party")} />
</label>
${A(a,i,y=>e({place:y}))}
${i==="screen"?Y(a,m,y=>e({patient:y})):""}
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
${g(o)}
<div class="inline">
${c(a.say("cancel"),"close",()=>r("lobby"))}
${v(a.say("party.start"),"play","big primary")}
</div>
</form>`}var G=20;function re({screen:o,notes:t,note:e},a){let{texts:s}=o,n=t.little??!1;return p`<form class="panel add" @submit=${x(async(l,i)=>{let m=i.querySelector("input"),$=m.value;m.value="",m.focus(),e({little:!1}),!(await o.send(d(a,"party_add",{name:$,little_one:n}))||m.value)&&(m.value=$,e({little:n}))})}>
<input
required
maxlength=${32}
autocomplete="off"
autocapitalize="words"
aria-label=${s.say("party.guest_name")}
placeholder=${s.say("party.guest_name")}
/>
<div class="moves">
${q(s.say("little_one"),"little",n,"new",l=>e({little:l}))}
${v(s.say("party.add"),"plus")}
</div>
${g(o,l=>l==="party_add")}
</form>`}var ne=(o,t)=>o.refusal?.order.entry===t?g(o,e=>e!=="party_next"):"";function se(o,t,e){let{texts:a}=o,s=({id:r,name:l},i)=>{let m=d(t,i?"party_approve":"party_remove",{entry:r});return p`<button
type="button"
class="button ${i?"good":""}"
aria-label="${a.say(i?"party.approve":"party.reject")} ${l}"
@click=${()=>o.send(m)}
>
${h(i?"check":"close")}
</button>`},n=r=>p`<li>${F(a,r)}${s(r,!1)}${s(r,!0)}</li>
${ne(o,r.id)}`;return e.length?p`<section class="panel approvals">
<h3>${a.say("party.waiting",{count:e.length})}</h3>
<ul>
${j(e,({id:r})=>r,n)}
</ul>
</section>`:""}function ge({screen:o},t,e){let{texts:a,state:s}=o,n=e.id,r=m=>o.send(d(t,"party_edit",{entry:n,...m})),i=(t.queue.includes(n)||t.stage==="open")&&e!==W(t);return p`<div class="guest-editor">
<form class="inline" @submit=${x(m=>r({name:m.get("name")}))}>
<input
name="name"
required
maxlength=${32}
aria-label=${a.say("fame.new_name")}
.value=${e.name}
/>
${v(a.say("fame.rename"),"check")}
</form>
${b(a.say("lobby.played_on"),[["screen",a.say("played_on.screen")],["toy",a.say("played_on.toy")],["phone",a.say("party.on_phone")]],e.plays_on,m=>r({plays_on:m}))}
<div class="moves">
${q(a.say("little_one"),"little",e.little_one,n,m=>r({little_one:m}))}
${f(o,a.say("party.call"),"play",H(t,"party_next",{entry:n}),{enabled:i&&!S(s)})}
${f(o,a.say("party.requeue"),"rematch",d(t,"party_requeue",{entry:n}),{enabled:i})}
${f(o,a.say("party.remove"),"close",d(t,"party_remove",{entry:n}))}
</div>
${ne(o,n)}
</div>`}var ae=o=>o.normalize("NFD").replace(new RegExp("\\p{M}","gu"),"").toLowerCase().trim();function z(o,t,e){let{screen:a,notes:s,note:n}=o,{texts:r}=a,{search:l="",shown:i=G,opened:m}=s,$=e.filter(({guest:u})=>ae(u.name).includes(ae(l))),y=({guest:u,place:ce,detail:de})=>p`<li>
<button
type="button"
aria-expanded=${u.id===m}
@click=${()=>n({opened:u.id===m?void 0:u.id})}
>
<b>${ce}</b>${F(r,u)}${de}${h("pencil")}
</button>
${u.id===m?ge(o,t,u):""}
</li>`;return p`${e.length>G||l?p`<input
type="search"
aria-label=${r.say("party.find")}
placeholder=${r.say("party.find")}
.value=${l}
@input=${u=>n({search:B(u)})}
/>`:""}
<ol class="guests">
${j($.slice(0,i),({guest:u})=>u.id,y)}
</ol>
${$.length>i?c(r.say("fame.more",{count:$.length-i}),"plus",()=>n({shown:i+G})):""}`}var he=[2,4,8,16,32],be=8;function ie(o,t){let{texts:e}=o.screen,a=r=>[r.plays_on==="phone"?h("phone"):"",N(e,t,r)],s=E(t,t.queue),n=t.guests.filter(r=>!s.includes(r));return p`<p class="hint">
${e.say("party.counts",{queued:s.length,count:t.guests.length})}
</p>
${z(o,t,[...s.map((r,l)=>({guest:r,place:l+1,detail:a(r)})),...n.map(r=>({guest:r,detail:a(r)}))])}`}function $e({screen:o,notes:t,note:e},a){let{texts:s}=o,n=[...new Set(he.map(l=>Math.min(l,a.guests.length)))],r=Math.min(t.size??be,a.guests.length);return r<2?"":p`<div class="knockout">
${b(s.say("party.knockout.size"),n.map(l=>[l,s.number(l)]),r,l=>e({size:l}))}
${f(o,s.say("party.knockout"),"trophy",d(a,"party_knockout",{size:r}))}
${g(o,l=>l==="party_knockout")}
</div>`}function le(o,t){let{texts:e}=o.screen,a=E(t,t.leaderboard).map((n,r)=>({guest:n,place:r+1,detail:p`<small>${e.seconds(n.best.seconds)} ${h("bolt")}${n.best.buzzes}</small>
${N(e,t,n)}`})),s=t.rounds.filter(n=>n.some(({guests:r})=>r.some(Boolean)));return p`${t.stage==="open"?$e(o,t):""}
${s.reverse().map(n=>p`<h3>${I(e,n)}</h3>
<ol class="matches">
${n.map(r=>X(e,t,r))}
</ol>`)}
<p class="hint">${e.say(a.length?"party.tie_break":"party.no_runs")}</p>
${z(o,t,a)}`}var ke=["party_set","party_end","party_erase"];async function ve({ask:o}){let t=await o("operation/party/export");if(!t)return;let e=URL.createObjectURL(new Blob([t.content],{type:"text/csv"}));Object.assign(document.createElement("a"),{href:e,download:t.filename}).click(),setTimeout(()=>URL.revokeObjectURL(e),6e4)}function xe({screen:o,notes:t,note:e},a){let{texts:s,admin:n}=o;return n?t.erasing?p`<div class="inline">
<p>${s.say("party.erase.ask")}</p>
${c(s.say("cancel"),"undo",()=>e({erasing:!1}))}
${f(o,s.say("party.erase.confirm"),"close",d(a,"party_erase"),{look:"bad",closes:!0})}
</div>`:c(s.say("party.erase"),"close",()=>e({erasing:!0})):p`<p class="hint">${s.say("party.erase.admin")}</p>`}function pe(o,t){let{screen:e}=o,{texts:a,state:s,go:n}=e,r=i=>e.send(d(t,"party_set",i)),l=p`<form
class="inline"
@submit=${x(i=>r({name:i.get("name")}))}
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
${A(a,t.plays_on,i=>r({plays_on:i}))}
<label class="check">
<input
type="checkbox"
.checked=${U(t.approve_names)}
@change=${()=>r({approve_names:!t.approve_names})}
/>
${a.say("party.approve_names")}
</label>
${f(e,a.say("party.end"),"flag",d(t,"party_end"))}`;return p`${t.stage==="ended"?"":l}
${c(a.say("party.family_game"),"people",()=>n("lobby"),"",!S(s))}
${c(a.say("party.download"),"download",()=>ve(o))} ${xe(o,t)}
${g(e,i=>ke.includes(i))}`}var me={queue:ie,leaderboard:le,door:te,settings:pe},P={tab:"queue"},w=class extends O{constructor(){super(...arguments);this.notes={};this.waiting=[];this.askedFor="";this.note=e=>this.notes={...this.notes,...e};this.ask=async(e,a)=>{let{feed:s,texts:n}=this.screen;this.note({failure:void 0});try{return await s.request(e,{...a,language:n.language})}catch(r){let{code:l,message:i}=r??{};this.note({failure:typeof l=="string"?i:n.say("error.no_answer")});return}};this.turnTo=e=>{P={party:this.screen.party?.id,tab:e},this.notes={little:this.notes.little}}}createRenderRoot(){return this}willUpdate(){let{party:e}=this.screen;e?.id!==P.party&&this.turnTo("queue"),e&&this.fetchWaiting(e)}async fetchWaiting(e){let{feed:a,mention:s}=this.screen,n=a.trouble?"":e.waiting.join();if(n===this.askedFor)return;this.askedFor=n;let r=n&&await s(d(e,"party_waiting"));n===this.askedFor&&(r?this.waiting=r.waiting??[]:this.askedFor="")}render(){let{screen:e,notes:a}=this,{texts:s,party:n}=e;if(!n)return oe(this);let r=Object.keys(me).map(i=>[i,s.say(`party.tab.${i}`)]),l=this.waiting.filter(({id:i})=>n.waiting.includes(i));return p`<div class="desk">
<div class="counter">
${K(e,n)}${n.stage==="open"?re(this,n):""}
${se(e,n,l)}
</div>
<section class="panel tab">
${b(s.say("dialog.party"),r,P.tab,this.turnTo,"tabs")}
${me[P.tab](this,n)} ${a.failure?R(a.failure):""}
</section>
</div>`}};_([M({attribute:!1})],w.prototype,"screen",2),_([D()],w.prototype,"notes",2),_([D()],w.prototype,"waiting",2);customElements.get("operation-party")||customElements.define("operation-party",w);var Pt=o=>p`<operation-party .screen=${o}></operation-party>`,Dt=T(`${J}${ee}`);export{Dt as styles,Pt as view};
