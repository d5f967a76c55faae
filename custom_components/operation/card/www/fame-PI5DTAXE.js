// Built from frontend/ by `npm run build`. Do not edit.
import{Ua as O,a as y,b as x,d as m,fa as v,h as S,ha as P,i as E,j as w,la as g,r as $,u as f,ua as T,xa as k,y as R,z}from"./chunk-AJTS3KZO.js";var F=2,M=(t,a)=>m`<div class="stat"><b>${t}</b>${a}</div>`,u=(t,a,e)=>M(t.number(a),t.say(e,{count:a}));function G(t,{earnings:a,earnings_by_currency:e}){return Object.entries(e).filter(([,i])=>i).map(([i,o])=>t.money(o,i)).join(" + ")||t.number(a)}function B({texts:t,info:a},{ailments:e,solo_bests:s}){if(!e.length)return"";let i=(r,...p)=>r==null?void 0:m`<div>
${t.seconds(r)}${p.map(l=>l?m`<small>${l}</small>`:"")}
</div>`,o=(...r)=>m`<td>${r.some(Boolean)?r:"\u2013"}</td>`,n=r=>t.say("fame.width",{width:t.percent(r/100)}),c=g(a,"present")&&t.say("fame.fixed_route"),d=({course_times:r})=>r.slice(-F).reverse().map(({seconds:p,fee:l,width:q,twist:D})=>i(p,t.say("fame.fee",{fee:t.number(l)}),n(q),D&&t.say("fame.twist")));return m`<table>
<tr>
<th>${t.say("fame.best_times")}</th>
<th>${t.say("played_on.toy")}</th>
<th>${t.say("played_on.screen")}</th>
<th>${t.say("fame.success_rate")}</th>
</tr>
${e.map(r=>m`<tr>
<th scope="row"><div>${v(r)}${t.ailment(r)}</div></th>
${o(i(r.best_times.toy))}${o(...d(r),i(r.best_times.screen,c))}
<td>${t.percent(r.success_rate)}</td>
</tr>`)}
${s.filter(r=>r.played_on!=="simulator").map(r=>m`<tr>
<th scope="row"><div>${$("clock")}${t.mode(r.mode)} (${r.operations})</div></th>
${o(i(r.played_on==="toy"?r.seconds:null))}${o(i(r.played_on==="screen"?r.seconds:null,r.width?n(r.width):c))}
<td></td>
</tr>`)}
</table>`}var j=({texts:t,info:a},e,s)=>m`<details class="famous">
<summary>
<span class="rank rank-${e.rank}">${e.rank}</span>${R(e.name)}
<span>${t.say("fame.wins",{count:e.wins})}</span>
<b>${G(t,e)}</b>${$("up")}
</summary>
<div class="stats">
${u(t,e.games,"fame.games")}
${M(t.percent(e.success_rate),t.say("fame.success_rate"))}
${u(t,e.best_streak,"fame.streak")}
${u(t,e.best_win_streak,"fame.win_streak")}
</div>
${B({texts:t,info:a},e)}${s}
</details>`;var L={games:"games.csv",players:"players.csv",ailments:"ailments.csv",courses:"courses.csv",solo:"solo.csv",all:"all.json"};function I({texts:t,feed:a}){let{built_in:e,device_id:s}=a.table;if(!e)return"";let i=async o=>{let n=await a.sign(`/api/operation/${s}/history/${o}`).catch(()=>{});n&&Object.assign(document.createElement("a"),{href:n,download:""}).click()};return m`<h3>${t.say("fame.download")}</h3>
<div class="inline downloads">
${Object.keys(L).map(o=>f(t.say(`fame.download.${o}`),"download",()=>i(L[o])))}
</div>`}var C=({admin:t,info:a})=>t&&g(a,"merge_players");function _({screen:t,edit:a},e,s,i){return m`<form class="inline" @submit=${async n=>{n.preventDefault(),await t.send(i(n.target))&&a()}} @input=${t.dismiss}>
${e}${f(t.texts.say("cancel"),"undo",()=>a())}
<button class="button ${s.look}" ?disabled=${s.enabled===!1}>${s.label}</button>
</form>
${k(t,n=>n!=="list_players")}`}function K(t){let{screen:a,name:e,edit:s}=t,{texts:i,refusal:o}=a,n=o?.code==="name_taken"&&C(a)&&String(o.order.new_name);return[_(t,m`<input required aria-label=${i.say("fame.new_name")} .value=${e} />`,{label:i.say("save"),look:"primary"},c=>({action:"rename_player",name:e,new_name:c.querySelector("input").value.trim()})),n?f(i.say("fame.merge.offer",{name:n}),"people",()=>s({name:e,kind:"merge",into:n})):""]}function N(t){let{screen:a,name:e,names:s,editing:i,edit:o}=t,{texts:n}=a,{into:c=""}=i,d=[...new Set([c,...s])].filter(r=>r&&r!==e).sort();return _(t,m`<select
aria-label=${n.say("fame.merge.into")}
@change=${r=>o({name:e,kind:"merge",into:z(r)})}
>
<option value="">${n.say("fame.merge.into")}</option>
${d.map(r=>m`<option value=${r} .selected=${r===c}>${r}</option>`)}
</select>
${c?m`<p>${n.say("fame.merge.ask",{name:e,into:c})}</p>`:""}`,{label:n.say("fame.merge.confirm"),look:"bad",enabled:!!c},()=>({action:"merge_players",name:e,into:c}))}function U(t){let{screen:a,name:e}=t,{texts:s}=a;return _(t,m`<p>${s.say("fame.forget.ask",{name:e})}</p>`,{label:s.say("fame.forget.confirm"),look:"bad"},()=>({action:"forget_player",name:e}))}var V={rename:K,merge:N,forget:U};function H(t){let{screen:a,name:e,names:s,editing:i,edit:o}=t;if(i?.name===e)return T(i.kind,V[i.kind](t));let{texts:n,admin:c}=a;return m`<div class="inline">
${f(n.say("fame.rename"),"sliders",()=>o({name:e,kind:"rename"}))}
${C(a)&&s.length>1?f(n.say("fame.merge"),"people",()=>o({name:e,kind:"merge"})):""}
${c?f(n.say("fame.forget"),"close",()=>o({name:e,kind:"forget"})):""}
</div>`}var A=x(`operation-fame>*+*,.famous>*+*{margin-top:.7em}operation-fame>h3{margin-top:1.2em}operation-fame>.recent{margin-top:.3em}operation-fame{display:block}.empty{text-align:center}.empty .portrait{width:10em}.stats{display:flex;flex-wrap:wrap;gap:.4em}.stat{flex:1 1 5em;min-width:min-content;align-content:center;padding:.6em;border-radius:.9em;background:var(--accent-tint);font-size:.85em;text-align:center}.stat b{display:block;font-size:1.9em}.famous .stat{background:var(--tint)}.hardest{display:flex;flex:2 1 14em;align-items:center;justify-content:center;gap:.7em;text-align:start}.hardest .piece{font-size:2.5em}.hardest b{font-size:1.25em}.famous{padding:.5em .7em;border:1px solid var(--line);border-radius:1em}.famous summary{display:flex;align-items:center;gap:.7em;white-space:nowrap;cursor:pointer}.famous summary>*{flex:none}.famous summary .name{flex:1;font-size:1.1em}.famous:not([open]) summary .icon-up{rotate:180deg}.rank{width:2.2em;border-radius:50%;background:var(--tint);font-weight:900;line-height:2.2;text-align:center}.rank-1,.rank-2,.rank-3{background:var(--gold);color:var(--on-gold)}.rank-2{background:#d3dce6}.rank-3{background:#eab488}.famous table{width:100%;border-collapse:collapse;font-size:.88em}.famous th,.famous td{padding:.3em 0 .3em .9em;border-bottom:1px solid var(--line);text-align:end}.famous td small{display:block;font-size:.78em;white-space:normal}.famous td{white-space:nowrap}.famous th:first-child{padding-left:0;text-align:start}.famous th:not([scope]){color:var(--muted);font-size:.85em;line-height:1.1;vertical-align:bottom}.famous th[scope]{font-weight:400}.famous th div{display:flex;align-items:center;gap:.4em;overflow-wrap:anywhere;-webkit-hyphens:auto;hyphens:auto}.famous th svg{font-size:1.2em}.recent li{display:flex;flex-wrap:wrap;align-items:baseline;gap:0 .9em;padding:.2em 0}.recent .hint{min-width:9em}.recent .icon-crown{margin:-.3em .15em 0 0}.recent .outcome{padding:0 .6em;border-radius:1em;background:var(--tint);color:var(--muted);font-size:.88em}.famous summary>b{flex:0 1 auto;text-align:end;white-space:normal}.famous select{width:100%}.inline.downloads{justify-content:start}
`);var b=20,W=({players:t})=>t.every(({rank:a})=>a)?[...t].sort((a,e)=>a.rank-e.rank):[...t].sort((a,e)=>e.wins-a.wins||e.earnings-a.earnings).map((a,e)=>({...a,rank:e+1})),h=class extends S{constructor(){super(...arguments);this.wanted=b;this.showMore=()=>{g(this.screen.info,"list_players")?this.fetchRanking(this.wanted+b,this.fetched??[]):this.wanted+=b};this.edit=async e=>{this.screen.dismiss(),this.editing=e,await this.updateComplete,this.querySelector("form input, form select, form button")?.focus()}}createRenderRoot(){return this}willUpdate(e){this.fetched&&e.has("screen")&&e.get("screen")?.records!==this.screen.records&&this.fetchRanking(this.wanted,[],this.screen.mention)}async fetchRanking(e,s,i=this.screen.send){let{records:o}=this.screen;for(;s.length<e;){let n=await i({action:"list_players",offset:s.length,limit:b});if(!n||o!==this.screen.records)return;if(s=[...s,...n.players??[]],(n.players??[]).length<b)break}[this.wanted,this.fetched]=[e,s]}render(){let{screen:e,editing:s,edit:i}=this,{texts:o,records:n}=e;if(!n?.players.length&&!n?.games_played)return m`<div class="empty">
${P("calm")}
<p>${o.say("fame.empty")}</p>
</div>`;let{hardest_ailment:c}=n,d=this.fetched??W(n).slice(0,this.wanted),r=Math.max(n.player_count??0,n.players.length)-d.length,p=[...new Set([...d,...n.players].map(({name:l})=>l))];return m`<div class="stats">
${u(o,n.games_played,"fame.games")}
${u(o,n.operations,"fame.operations")} ${u(o,n.buzzes,"fame.buzzes")}
${c?m`<div class="stat hardest">
${v(c)}
<span><b>${o.ailment(c)}</b>${o.say("fame.hardest")}</span>
</div>`:""}
</div>
${O(d,({id:l})=>l,l=>j(e,l,H({screen:e,name:l.name,names:p,editing:s,edit:i})))}
${r>0?f(o.say("fame.more",{count:r}),"people",this.showMore):""}
${k(e,l=>l==="list_players")}${this.recentGames(n)}${I(e)}`}recentGames({recent_games:e}){let{texts:s}=this.screen;if(!e.length)return"";let i=new Intl.DateTimeFormat(s.language,{day:"numeric",month:"short"});return m`<h3>${s.say("fame.recent")}</h3>
<ul class="recent">
${e.map(({started:o,mode:n,players:c,outcome:d})=>m`<li>
<span class="hint">${i.format(new Date(o))} · ${s.mode(n)}</span>
${c.map(({name:r,winner:p})=>m`<bdi>${p?$("crown"):""}${r??"?"}</bdi>`)}
${d==="finished"?"":m`<span class="outcome">${s.say(`fame.outcome.${d}`)}</span>`}
</li>`)}
</ul>`}};y([E({attribute:!1})],h.prototype,"screen",2),y([w()],h.prototype,"editing",2),y([w()],h.prototype,"wanted",2),y([w()],h.prototype,"fetched",2);customElements.define("operation-fame",h);var xe=t=>m`<operation-fame .screen=${t}></operation-fame>`;export{A as styles,xe as view};
