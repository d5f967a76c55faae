// Built from frontend/ by `npm run build`. Do not edit.
import{h as z}from"./chunk-VC7X4QU4.js";import{D as P,E as T,G as w,P as M,T as k,U as j,a as g,b as E,d as i,h as S,i as R,j as $,m as h,u as b,z as d}from"./chunk-ROLY5Z4K.js";var _=["toy","screen"],L=(e,n)=>i`<div class="stat"><b>${e}</b>${n}</div>`,f=(e,n,t)=>L(e.number(n),e.say(t,{count:n}));function F(e,{earnings:n,earnings_by_currency:t}){return Object.entries(t).filter(([,r])=>r).map(([r,o])=>e.money(o,r)).join(" + ")||e.number(n)}function G(e,{ailments:n,solo_bests:t}){if(!n.length)return"";let s=r=>i`<td>${r==null?"\u2013":e.seconds(r)}</td>`;return i`<table>
<tr>
<th>${e.say("fame.best_times")}</th>
${_.map(r=>i`<th>${e.say(`played_on.${r}`)}</th>`)}
<th>${e.say("fame.success_rate")}</th>
</tr>
${n.map(r=>i`<tr>
<th scope="row">${b(r)}${e.ailment(r)}</th>
${_.map(o=>s(r.best_times[o]))}
<td>${e.percent(r.success_rate)}</td>
</tr>`)}
${t.filter(r=>r.played_on!=="simulator").map(r=>i`<tr>
<th scope="row">${h("clock")}${e.mode(r.mode)} (${r.operations})</th>
${_.map(o=>s(o===r.played_on?r.seconds:null))}
<td></td>
</tr>`)}
</table>`}var O=({texts:e},n,t)=>i`<details class="famous">
<summary>
<span class="rank rank-${n.rank}">${n.rank}</span>${P(n.name)}
<span>${e.say("fame.wins",{count:n.wins})}</span>
<b>${F(e,n)}</b>${h("up")}
</summary>
<div class="stats">
${f(e,n.games,"fame.games")}
${L(e.percent(n.success_rate),e.say("fame.success_rate"))}
${f(e,n.best_streak,"fame.streak")}
${f(e,n.best_win_streak,"fame.win_streak")}
</div>
${G(e,n)}${t}
</details>`;var I={games:"games.csv",players:"players.csv",ailments:"ailments.csv",solo:"solo.csv",all:"all.json"};function q({texts:e,feed:n}){let{built_in:t,device_id:s}=n.table;if(!t)return"";let r=async o=>{let a=await n.sign(`/api/operation/${s}/history/${o}`).catch(()=>{});a&&Object.assign(document.createElement("a"),{href:a,download:""}).click()};return i`<h3>${e.say("fame.download")}</h3>
<div class="inline downloads">
${Object.keys(I).map(o=>d(e.say(`fame.download.${o}`),"download",()=>r(I[o])))}
</div>`}var C=({admin:e,info:n})=>e&&w(n,"merge_players");function x({screen:e,edit:n},t,s,r){return i`<form class="inline" @submit=${async a=>{a.preventDefault(),await e.send(r(a.target))&&n()}} @input=${e.dismiss}>
${t}${d(e.texts.say("cancel"),"undo",()=>n())}
<button class="button ${s.look}" ?disabled=${s.enabled===!1}>${s.label}</button>
</form>
${k(e,a=>a!=="list_players")}`}function H(e){let{screen:n,name:t,edit:s}=e,{texts:r,refusal:o}=n,a=o?.code==="name_taken"&&C(n)&&String(o.order.new_name);return[x(e,i`<input required aria-label=${r.say("fame.new_name")} .value=${t} />`,{label:r.say("save"),look:"primary"},m=>({action:"rename_player",name:t,new_name:m.querySelector("input").value.trim()})),a?d(r.say("fame.merge.offer",{name:a}),"people",()=>s({name:t,kind:"merge",into:a})):""]}function A(e){let{screen:n,name:t,names:s,editing:r,edit:o}=e,{texts:a}=n,{into:m=""}=r,l=[...new Set([m,...s])].filter(c=>c&&c!==t).sort();return x(e,i`<select
aria-label=${a.say("fame.merge.into")}
@change=${c=>o({name:t,kind:"merge",into:T(c)})}
>
<option value="">${a.say("fame.merge.into")}</option>
${l.map(c=>i`<option value=${c} .selected=${c===m}>${c}</option>`)}
</select>
${m?i`<p>${a.say("fame.merge.ask",{name:t,into:m})}</p>`:""}`,{label:a.say("fame.merge.confirm"),look:"bad",enabled:!!m},()=>({action:"merge_players",name:t,into:m}))}function K(e){let{screen:n,name:t}=e,{texts:s}=n;return x(e,i`<p>${s.say("fame.forget.ask",{name:t})}</p>`,{label:s.say("fame.forget.confirm"),look:"bad"},()=>({action:"forget_player",name:t}))}var V={rename:H,merge:A,forget:K};function D(e){let{screen:n,name:t,names:s,editing:r,edit:o}=e;if(r?.name===t)return M(r.kind,V[r.kind](e));let{texts:a,admin:m}=n;return i`<div class="inline">
${d(a.say("fame.rename"),"sliders",()=>o({name:t,kind:"rename"}))}
${C(n)&&s.length>1?d(a.say("fame.merge"),"people",()=>o({name:t,kind:"merge"})):""}
${m?d(a.say("fame.forget"),"close",()=>o({name:t,kind:"forget"})):""}
</div>`}var B=E(`operation-fame>*+*,.famous>*+*{margin-top:.7em}operation-fame{display:block}.empty{text-align:center}.empty .portrait{width:10em}.stats{display:flex;flex-wrap:wrap;gap:.4em}.stat{flex:1 1 5em;min-width:min-content;align-content:center;padding:.6em;border-radius:.9em;background:var(--accent-tint);font-size:.85em;text-align:center}.stat b{display:block;font-size:1.9em}.famous .stat{background:var(--tint)}.hardest{display:flex;flex:2 1 14em;align-items:center;justify-content:center;gap:.7em;text-align:start}.hardest .piece{font-size:2.5em}.hardest b{font-size:1.25em}.famous{padding:.5em .7em;border:1px solid var(--line);border-radius:1em}.famous summary{display:flex;align-items:center;gap:.7em;white-space:nowrap;cursor:pointer}.famous summary>*{flex:none}.famous summary .name{flex:1;font-size:1.1em}.famous:not([open]) summary .icon-up{rotate:180deg}.rank{width:2.2em;border-radius:50%;background:var(--tint);font-weight:900;line-height:2.2;text-align:center}.rank-1,.rank-2,.rank-3{background:var(--gold);color:var(--on-gold)}.rank-2{background:#d3dce6}.rank-3{background:#eab488}.famous table{width:100%;border-collapse:collapse;font-size:.88em}.famous th,.famous td{padding:.3em;border-bottom:1px solid var(--line);text-align:end}.famous td{white-space:nowrap}.famous th:first-child{text-align:start}.famous th[scope]{font-weight:400}.famous th svg{margin-right:.4em;font-size:1.2em}.recent li{display:flex;flex-wrap:wrap;align-items:baseline;gap:0 .9em;padding:.2em 0}.recent .hint{min-width:9em}.recent .icon-crown{margin:-.3em .15em 0 0}.recent .outcome{padding:0 .6em;border-radius:1em;background:var(--tint);color:var(--muted);font-size:.88em}.famous summary>b{flex:0 1 auto;text-align:end;white-space:normal}.famous select{width:100%}.downloads{justify-content:start}
`);var y=20,N=({players:e})=>e.every(({rank:n})=>n)?[...e].sort((n,t)=>n.rank-t.rank):[...e].sort((n,t)=>t.wins-n.wins||t.earnings-n.earnings).map((n,t)=>({...n,rank:t+1})),u=class extends S{constructor(){super(...arguments);this.wanted=y;this.showMore=()=>{w(this.screen.info,"list_players")?this.fetchRanking(this.wanted+y,this.fetched??[]):this.wanted+=y};this.edit=async t=>{this.screen.dismiss(),this.editing=t,await this.updateComplete,this.querySelector("form input, form select, form button")?.focus()}}createRenderRoot(){return this}willUpdate(t){this.fetched&&t.has("screen")&&t.get("screen")?.records!==this.screen.records&&this.fetchRanking(this.wanted,[],this.screen.mention)}async fetchRanking(t,s,r=this.screen.send){let{records:o}=this.screen;for(;s.length<t;){let a=await r({action:"list_players",offset:s.length,limit:y});if(!a||o!==this.screen.records)return;if(s=[...s,...a.players??[]],(a.players??[]).length<y)break}[this.wanted,this.fetched]=[t,s]}render(){let{screen:t,editing:s,edit:r}=this,{texts:o,records:a}=t;if(!a?.players.length&&!a?.games_played)return i`<div class="empty">
${z("calm")}
<p>${o.say("fame.empty")}</p>
</div>`;let{hardest_ailment:m}=a,l=this.fetched??N(a).slice(0,this.wanted),c=Math.max(a.player_count??0,a.players.length)-l.length,v=[...new Set([...l,...a.players].map(({name:p})=>p))];return i`<div class="stats">
${f(o,a.games_played,"fame.games")}
${f(o,a.operations,"fame.operations")} ${f(o,a.buzzes,"fame.buzzes")}
${m?i`<div class="stat hardest">
${b(m)}
<span><b>${o.ailment(m)}</b>${o.say("fame.hardest")}</span>
</div>`:""}
</div>
${j(l,({id:p})=>p,p=>O(t,p,D({screen:t,name:p.name,names:v,editing:s,edit:r})))}
${c>0?d(o.say("fame.more",{count:c}),"people",this.showMore):""}
${k(t,p=>p==="list_players")}${this.recentGames(a)}${q(t)}`}recentGames({recent_games:t}){let{texts:s}=this.screen;if(!t.length)return"";let r=new Intl.DateTimeFormat(s.language,{day:"numeric",month:"short"});return i`<h3>${s.say("fame.recent")}</h3>
<ul class="recent">
${t.map(({started:o,mode:a,players:m,outcome:l})=>i`<li>
<span class="hint">${r.format(new Date(o))} · ${s.mode(a)}</span>
${m.map(({name:c,winner:v})=>i`<bdi>${v?h("crown"):""}${c??"?"}</bdi>`)}
${l==="finished"?"":i`<span class="outcome">${s.say(`fame.outcome.${l}`)}</span>`}
</li>`)}
</ul>`}};g([R({attribute:!1})],u.prototype,"screen",2),g([$()],u.prototype,"editing",2),g([$()],u.prototype,"wanted",2),g([$()],u.prototype,"fetched",2);customElements.define("operation-fame",u);var ke=e=>i`<operation-fame .screen=${e}></operation-fame>`;export{B as styles,ke as view};
