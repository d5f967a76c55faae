// Built from frontend/ by `npm run build`. Do not edit.
import{a as ft,b as Ut,c as Ft,d as Te,e as Vt,f as jt,g as qt,h as E}from"./chunk-OWPE2TVT.js";import{a as de,b as pe,d as Gt,e as Se,f as Qt,g as Jt,h as eo,i as ut,j as to,k as oo,l as io,m as ht,n as ro,o as no,p as ao,q as so,r as lo,s as co}from"./chunk-WKQ4RWLJ.js";import{A as Ee,B as U,C as Y,D as oe,E as Me,F as X,G as Pe,H as k,I as fe,J as Xt,K as z,L as Re,N as ze,O as Ae,P as Zt,Q as v,S as T,T as mo,a as p,b as u,c as me,d as l,e as S,f as pt,h as B,i as f,j as x,k as ke,l as Dt,m as h,n as W,o as O,p as Ht,q as K,s as _e,t as Ce,u as _,v as Wt,w as Kt,x as Yt,y as $,z as C}from"./chunk-3NGDS44S.js";var gt=["full","scoreboard"],Z=class extends B{static getConfigElement(){return document.createElement("operation-card-editor")}static getStubConfig(){return{layout:"full"}}setConfig(e){if(e.layout!==void 0&&!gt.includes(e.layout))throw new Error(`layout must be "full" or "scoreboard", not "${e.layout}"`);if(e.device_id!==void 0&&typeof e.device_id!="string")throw new Error("device_id must be the id of one table's device");this.config=e}get compact(){return this.config?.layout==="scoreboard"}getCardSize(){return this.compact?4:14}getGridOptions(){return this.compact?{columns:12,rows:"auto",min_columns:6,min_rows:2}:{columns:"full",rows:"auto",min_columns:12,min_rows:6}}render(){if(!this.hass||!this.config)return"";let{connection:e,language:t}=this.hass,i=this.config.device_id||void 0;return l`<ha-card>
${this.compact?l`<operation-scoreboard
.connection=${e}
.language=${t}
.deviceId=${i}
></operation-scoreboard>`:l`<operation-theatre
.admin=${this.hass.user?.is_admin??!1}
.connection=${e}
.language=${t}
.deviceId=${i}
></operation-theatre>`}
</ha-card>`}};Z.styles=me`
:host {
display: block;
container-type: inline-size;
--screen: calc(
100dvh - var(--header-height, 56px) - var(--safe-area-inset-top, 0px) - var(
--safe-area-inset-bottom,
0px
)
);
}
ha-card {
overflow: hidden;
}
operation-theatre {
height: max(340px, min(var(--screen) - 32px, 200cqw));
}
/* A sections view may give the card a height. Without one, these percentages do nothing. */
:host([layout="grid"]),
:host([layout="grid"]) ha-card,
:host([layout="grid"]) operation-scoreboard {
height: 100%;
}
:host([layout="grid"]) operation-theatre {
min-height: 100%;
max-height: 100%;
}
:host([layout="panel"]) operation-theatre {
height: max(300px, var(--screen) - 2px);
}
`,p([f({attribute:!1})],Z.prototype,"hass",2),p([f({reflect:!0})],Z.prototype,"layout",2),p([x()],Z.prototype,"config",2);var ui=10,L=class extends B{constructor(){super(...arguments);this.remaining=0;this.clock={since:0};this.running=!1;this.total=0;this.gentle=!1}connectedCallback(){super.connectedCallback(),this.role="timer",this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.tick)}render(){let{since:t,until:i=performance.now()}=this.clock,r=Math.max(0,this.remaining-(this.running?(i-t)/1e3:0));clearTimeout(this.tick),this.running&&this.clock.until===void 0&&r&&this.isConnected&&(this.tick=setTimeout(()=>this.requestUpdate(),100));let a=Math.ceil(r),s=`${Math.floor(a/60)}:${String(a%60).padStart(2,"0")}`;if(!this.total)return l`${s}`;let c=!this.gentle&&r<=Math.min(ui,this.total/2);return l`<svg viewBox="-50 -50 100 100" class=${c?"urgent":""}>
<circle r="44" opacity=".18" />
<circle
r="44"
pathLength="1"
stroke-dasharray="${Math.min(1,r/this.total)} 2"
transform="rotate(-90)"
/>
<text dy=".35em" font-size=${a<100?42:30}>${a<100?a:s}</text>
</svg>`}};L.styles=me`
:host {
font-variant-numeric: tabular-nums;
}
svg {
display: block;
color: var(--seat);
}
.urgent {
color: var(--bad);
}
circle {
fill: none;
stroke: currentColor;
stroke-width: 11;
stroke-linecap: round;
}
text {
fill: var(--text);
font-weight: 900;
text-anchor: middle;
}
`,p([f({type:Number})],L.prototype,"remaining",2),p([f({attribute:!1})],L.prototype,"clock",2),p([f({type:Boolean})],L.prototype,"running",2),p([f({type:Number})],L.prototype,"total",2),p([f({type:Boolean})],L.prototype,"gentle",2);var Oe=o=>o.sendMessagePromise({type:"operation/card/tables"}),Ie=(o,e,t)=>o.dispatchEvent(new CustomEvent(e,{detail:t,bubbles:!0,composed:!0}));var hi=2e3,Be=class{constructor(e){this.host=e;this.clock={since:0};this.others=[];this.problem="connecting";this.subscriptions=new AbortController;this.attached=!1;this.standIn=({device_id:e})=>{pe(`table-${this.host.deviceId}`,e),this.resubscribe()};this.onVisibilityChange=()=>document.hidden||this.resubscribe();this.onDisconnected=()=>{this.subscriptions.abort("disconnected"),this.report("disconnected")};this.resubscribe=async()=>{if(!this.following)return;if(!this.following.connection.connected)return this.onDisconnected();this.subscriptions.abort();let{signal:e}=this.subscriptions=new AbortController,{connection:t,deviceId:i}=this.following,r=de(`table-${i}`),n=await this.subscribeToTable(i,e);n==="table_gone"&&r&&(n=await this.subscribeToTable(r,e)),n==="table_gone"&&(this.others=await Oe(t).catch(()=>[])),n&&!e.aborted&&this.report(n)};e.addController(this)}get trouble(){let{link:e,state:t,info:i,built_in:r}=this.table??{};return this.problem?this.problem:e!=="ok"?r?"starting":e:t&&i?void 0:"connecting"}request(e,t={}){let i=this.table?.device_id;return this.host.connection.sendMessagePromise({type:e,device_id:i,...t})}async sign(e){let t={type:"auth/sign_path",path:e};return(await this.host.connection.sendMessagePromise(t)).path}hostConnected(){this.attached=!0,this.host.requestUpdate(),document.addEventListener("visibilitychange",this.onVisibilityChange);let e=Date.now()-performance.now();this.watchdog=setInterval(()=>{let t=e;e=Date.now()-performance.now(),(this.problem==="no_table"||this.problem==="table_gone"||Math.abs(e-t)>1e3)&&this.resubscribe()},hi)}hostDisconnected(){this.attached=!1,document.removeEventListener("visibilitychange",this.onVisibilityChange),clearInterval(this.watchdog),this.unfollow()}hostUpdate(){let{connection:e,deviceId:t}=this.host;!e||!this.attached||e===this.following?.connection&&t===this.following.deviceId||(this.unfollow(),this.following={connection:e,deviceId:t},e.addEventListener("ready",this.resubscribe),e.addEventListener("disconnected",this.onDisconnected),this.resubscribe())}unfollow(){this.following?.connection.removeEventListener("ready",this.resubscribe),this.following?.connection.removeEventListener("disconnected",this.onDisconnected),this.following=void 0,this.subscriptions.abort()}report(e){this.problem=e;let{since:t,until:i=performance.now()}=this.clock;this.clock=this.trouble?{since:t,until:Math.max(t,i)}:{since:t},this.host.requestUpdate()}async subscribeToTable(e,t){try{await this.subscribe("card",e,t,i=>{i.device_id&&this.host.onRoomMessage&&this.subscribeToRoom(i.device_id,t),this.receive(i)});return}catch(i){return i.code==="unknown_table"?"table_gone":"no_table"}}subscribeToRoom(e,t){this.subscribe("room",e,t,i=>this.host.onRoomMessage?.(i)).catch(()=>{})}async subscribe(e,t,i,r){let n=await this.following.connection.subscribeMessage(s=>i.aborted||r(s),{type:`operation/${e}/subscribe`,device_id:t},{resubscribe:!1}),a=()=>i.reason==="disconnected"||n().catch(()=>{});i.aborted?a():i.addEventListener("abort",a)}receive({event:e,unloaded:t,age:i,...r}){if(e)return this.host.onGameEvent?.(e);if(t)return this.report("no_table");i!==void 0&&(this.clock={...this.clock,since:performance.now()-i*1e3}),this.table={...this.table,...r},this.host.onTableChange?.(),this.report()}};var F=class extends B{constructor(){super(...arguments);this.language="en"}shouldUpdate(t){let{language:i}=this;return(t.has("language")||!this.texts)&&Se(i).then(r=>{i===this.language&&(this.texts=r)}),!!this.texts}};p([f()],F.prototype,"language",2),p([x()],F.prototype,"texts",2);var Q=class extends F{constructor(){super(...arguments);this.feed=new Be(this)}};p([f({attribute:!1})],Q.prototype,"connection",2),p([f({attribute:!1})],Q.prototype,"deviceId",2);var ue=class extends F{setConfig(e){this.config=e}scheduleUpdate(){return this.language=this.hass?.language??"en",super.scheduleUpdate()}render(){let{texts:e}=this,t=gt.map(i=>({value:i,label:e.say(`editor.layout.${i}`)}));return l`<ha-form
.hass=${this.hass}
.data=${{layout:"full",...this.config}}
.schema=${[{name:"layout",required:!0,selector:{select:{mode:"list",options:t}}},{name:"device_id",selector:{device:{filter:{integration:"operation"}}}}]}
.computeLabel=${({name:i})=>e.say(`editor.${i}`)}
.computeHelper=${({name:i})=>i==="device_id"?e.say("editor.device_id.hint"):""}
@value-changed=${i=>Ie(this,"config-changed",{config:i.detail.value})}
></ha-form>`}};p([x()],ue.prototype,"config",2),p([f({attribute:!1})],ue.prototype,"hass",2);var bt="#eef3f8",yt="#8493a8",vt="#4b2142",po=new Map([["broken_heart",[304,298,.62]],["butterflies",[182,388,.66]],["bread_basket",[298,390,.64]],["spare_ribs",[176,298,.62]],["wish_bone",[240,338,.56]],["funny_bone",[104,314,.56]],["writers_cramp",[382,280,.6]],["charley_horse",[176,496,.58]],["water_on_the_knee",[304,546,.54]],["ankle_bone",[167,596,.72]],["wrenched_ankle",[318,610,.52]],["adams_apple",[240,260,.54]],["brain_freeze",[240,76,.52]]]),gi=[414,440,.6];function bi(o){let e=[...po].filter(([t])=>!o.some(i=>i.id===t));return o.map(t=>[t,po.get(t.id)??e.shift()?.[1]])}var yi=2,Le=o=>o==="target"||o==="missing",vi=([o,e])=>e<120?-90:(o<=240?-1:1)*(Math.abs(o-240)>120?25:70),wi=["#ff9db0","#8fd0ff","#fff","#b7e67e"],xi=([o,e])=>S`
<g transform="translate(${o} ${e}) rotate(${o*e%7*16-48})" fill=${wi[(o+e*3)%7%4]}>
<rect x="-28" y="-11" width="56" height="22" rx="11" stroke=${K} stroke-width="2.5" />
<rect x="-9" y="-7" width="18" height="14" rx="3" fill=${K} opacity=".2" />
<path d="M-19-3v.1m0 6v.1M19-3v.1m0 6v.1" stroke=${K} stroke-width="2.5" opacity=".5" />
</g>`;function fo(o,e,t,i=!1){if(t==="mended")return xi(e);let[r,n,a]=e,s=Le(t)&&!i;return S`<g class="cavity ${t}" data-ailment=${o.id}
transform="translate(${r} ${n}) scale(${s?a*1.25:a})">
${s?S`<circle class="halo" r="86" />`:""}
${Le(t)?S`<circle class="spotlight" r=${i?60:70} />`:""}
${Ce(o,yt,15)}${Ce(o,bt,12.5)}${Ce(o,vt,8)}
${t==="cured"?"":S`<g class="content">${_e(o)}</g>`}
${s?S`<g transform="rotate(${vi(e)})">
<path class="pointer" d="M0-78L-30-112H-13V-142H13V-112H30Z" /></g>`:""}
</g>`}function he({mood:o,label:e,ailments:t,present:i,target:r,missing:n=[],mended:a}){let s=d=>n.includes(d)?"missing":d===r?"target":i.includes(d)?"in":a?.(d)?"mended":"cured",c=bi(t).map(([d,g])=>({piece:d,spot:g,status:s(d.id)})),m=c.filter(({status:d})=>Le(d));return l`<svg class="patient" viewBox="14 6 456 708" role="img" aria-label=${e}>
${Vt()}${jt()}
<g transform="translate(240 132)">${Te(o)}</g>
${c.map(d=>d.spot&&!Le(d.status)?fo(d.piece,d.spot,d.status):"")}
${m.map(d=>fo(d.piece,d.spot??gi,d.status,m.length>yi))}
</svg>`}function Ne(o,e,t,i,r=""){let n=o.ailment(e);return l`<button
type="button"
title=${r?`${n} \xB7 ${r}`:n}
aria-pressed=${t}
@click=${()=>i(e.id)}
>
${_(e)}<bdi>${n}</bdi>
</button>`}var w=({game:o},e,t)=>({action:e,game:o?.id,...t}),N=(o,e,t)=>w(o,e,{attempt:o.attempt?.number,...t}),J=(o,e,t)=>N(o.state,e,k(o).free_choice?{ailment:t?.id}:{});function Ge(o,e){let t=o.state.phase==="ready"?"fail":"touch";return J(o,X(o.info,"buzz")?"buzz":t,e)}var uo=o=>o.undo?w(o,"undo",{call:o.undo.id}):N(o,"undo");var De=o=>l`<ol class="steps">
<li>${_({id:"butterflies",name:""})}${o.say("help.turn")}</li>
<li>${E("ouch")}${o.say("help.edge")}</li>
<li>${h("star")}${o.say("help.specialist")}</li>
<li>${E("happy")}${o.say("help.win")}</li>
</ol>`;var $i=6,ho=(o,e)=>[...new Set(typeof e=="number"?[...o,e]:o)].sort((t,i)=>t-i),Ue=(o,e,t)=>ho(e,t).map(i=>[i,o.seconds(i)]),xt=o=>e=>o.say("lobby.stand_in",{number:e});function ki(o,e,t){let{forgiven_touches:i,time_limit:r,spoken_name:n}=e;return l`<div class="fair-play">
${U(o.say("fair.forgiven"),ho([0,1,2,3,5],i).map(a=>[a,String(a)]),i,a=>t({forgiven_touches:a}))}
${U(o.say("fair.time_limit"),[["game",o.say("fair.as_game")],[null,o.say("no_limit")],...Ue(o,[30,60,120],r)],r,a=>t({time_limit:a}))}
<label class="field">
${o.say("fair.spoken_name")}
<input
maxlength=${32}
.value=${n??""}
@change=${a=>t({spoken_name:oe(a).trim()||null})}
/>
</label>
</div>`}function Si({screen:o,draft:e,change:t,expanded:i,expand:r},n,a){let{texts:s,records:c,info:m}=o,{players:d}=e,g=xt(s)(a+1),y=n.name.trim()||g,H=oo(e,{...n,name:y},c),b=A=>t({players:d.map(Nt=>Nt===n?A:Nt)}),P=A=>n.name.trim()?t({settings:io(e,y,A)}):b({...n,unclaimed:{...n.unclaimed,...A}}),R=()=>{!n.unclaimed||!n.name.trim()||(P(n.unclaimed),b({name:n.name}))},ce=A=>{r(),t({players:A})},dt=d.filter(A=>A!==n),pi=()=>ce([...dt.slice(0,a-1),n,...dt.slice(a-1)]),fi=ht(e,m).length>1;return l`<li>
<div class="player">
${O(a+1)}
<input
aria-label=${s.say("lobby.name",{number:a+1})}
placeholder=${g}
autocomplete="off"
.value=${Yt(n.name)}
@input=${A=>b({...n,name:oe(A)})}
@change=${R}
/>
${Ee(s.say("little_one"),"little",ze(H),y,A=>P(A?Qt:Jt))}
<button
class="round"
title=${s.say("lobby.settings",{name:y})}
aria-label=${s.say("lobby.settings",{name:y})}
aria-expanded=${i===a}
@click=${()=>r(i===a?void 0:a)}
>
${h("sliders")}
</button>
<span class="arrange">
${a?C(s.say("lobby.move_up",{name:y}),"up",pi):""}
${fi?C(s.say("lobby.remove",{name:y}),"close",()=>ce(dt)):""}
</span>
</div>
${i===a?ki(s,H,P):""}
</li>`}function go(o){let{screen:e,draft:t,change:i}=o,{texts:r,records:n,info:a}=e,{players:s}=t,{solo:c}=Pe(a,t.mode),m=ht(t,a),d=s.findIndex(({name:b})=>!b.trim()),g=b=>{let P=s.filter(R=>R.name.trim()&&!Me(R.name,b));c?i({players:[{name:b},...P].slice(0,6)}):d<0?i({players:[...s,{name:b}]}):i({players:s.map((R,ce)=>ce===d?{name:b}:R)})},y=!c&&s.length<6,H=(c||y||d>=0?[...s,...n?.players??[]]:[]).map(({name:b})=>b).filter((b,P,R)=>b.trim()&&R.findIndex(ce=>Me(ce,b))===P).filter(b=>!m.some(P=>Me(P.name,b))).slice(0,$i);return l`<section class="panel who">
<header>
<h2>${r.say("lobby.who")}</h2>
${y?$(r.say("lobby.add"),"plus",()=>i({players:[...s,{name:""}]})):""}
</header>
<ol class="players">
${m.map((b,P)=>Si(o,b,P))}
</ol>
${H.length?l`<div class="chips">${H.map(b=>$(b,"plus",()=>g(b),"quiet"))}</div>`:""}
${c||s.length<2?"":l`<label class="check">
<input
type="checkbox"
.checked=${t.first===null}
@change=${()=>i({first:t.first===null?1:null})}
/>
${r.say("lobby.draw_first")}
</label>`}
<p class="hint">${h("little")}${r.say("help.little_one")}</p>
<div class="spare">
<div>
<h3>${r.say("dialog.help")}</h3>
${De(r)}
</div>
</div>
</section>`}var _i=["easy","normal","hard"],ie=class extends B{constructor(){super(...arguments);this.changes={};this.change=t=>this.changes={...this.changes,...t}}createRenderRoot(){return this}show(t){let{next_game:i}=this.screen.feed.table,{ailments:r,...n}=this.changes,a=ut(this.screen.feed.table.info,t);this.changes={...n,edition:t,...t!==i.edition&&{ailments:eo(a)}}}willUpdate(t){let[i,r]=[t.get("screen")?.records,this.screen.records];i&&r&&i!==r&&(this.changes=co(this.changes,i,r));let n=t.get("screen")?.info;n&&n!==this.screen.info&&(this.changes=so(this.changes,n,this.screen.info))}render(){let{screen:t,change:i,expanded:r}=this,{texts:n,state:a,info:s,feed:c}=t,m=to(c.table.next_game,a,s,this.changes),d=ut(s,m.edition),g=ro(m,s,xt(n)),y=no(g,m.ailments),H=w(a,"start",ao(m,s,g)),b=d.ailments.filter(R=>R.default||m.ailments.includes(R.id)),P=n.say("patient",{count:m.ailments.length});return l`<div class="form">
${go({screen:t,draft:m,change:i,expanded:r,expand:R=>this.expanded=R})}
${this.rules(m)}
<div class="column">
<div class="stage">
${he({mood:"calm",label:P,ailments:b,present:m.ailments})}
</div>
${this.pieces(m,d)}
</div>
</div>
<footer>
<p role="status">${y?n.say(`lobby.${y}`,{count:32}):""}</p>
${T(t)}
${lo(m,a,s)?v(t,n.say("rematch"),"rematch",w(a,"rematch"),{look:"big"}):""}
${v(t,n.say("lobby.start"),"play",H,{look:"big primary",enabled:!y})}
</footer>`}rules(t){let{change:i}=this,{texts:r,info:n}=this.screen;return l`<section class="panel rules">
<h2>${r.say("lobby.how")}</h2>
${U(r.say("lobby.played_on"),[["screen",r.say("played_on.screen"),"screen"],["toy",r.say("played_on.toy"),"tweezers"]],t.played_on,a=>i({played_on:a}),"tiles")}
${U(r.say("lobby.mode"),n.modes.map(({id:a,icon:s})=>[a,r.mode(a),Dt(s)]),t.mode,a=>i({mode:a}),"tiles")}
<p class="hint">${r.say(`mode.${t.mode}.hint`)}</p>
${Pe(n,t.mode).team?U(r.say("lobby.difficulty"),_i.map(a=>[a,r.say(`difficulty.${a}`)]),t.difficulty,a=>i({difficulty:a})):""}
${U(r.say("lobby.time_limit"),[[null,r.say("no_limit")],...Ue(r,[30,60,120],t.time_limit)],t.time_limit,a=>i({time_limit:a}))}
${U(r.say("lobby.handover"),[...Ue(r,[5,10],t.handover),[null,r.say("lobby.handover.manual")]],t.handover,a=>i({handover:a}))}
</section>`}pieces({ailments:t},i){let{texts:r,info:n,admin:a,open:s}=this.screen,c=d=>this.show(oe(d)),m=d=>this.change({edition:i.id,ailments:i.ailments.map(({id:g})=>g).filter(g=>t.includes(g)!==(g===d))});return l`<section class="panel box">
<header>
<h2>${r.say("lobby.pieces")}</h2>
<select aria-label=${r.say("lobby.edition")} @change=${c}>
${n.editions.map(d=>l`<option value=${d.id} .selected=${d===i}>${r.edition(d)}</option>`)}
</select>
${a?C(r.say("editions.open"),"pencil",()=>s("editions")):""}
</header>
<div class="picker">
${i.ailments.map(d=>Ne(r,d,t.includes(d.id),m,r.money(d.fee,i.currency)))}
</div>
</section>`}};p([f({attribute:!1})],ie.prototype,"screen",2),p([x()],ie.prototype,"changes",2),p([x()],ie.prototype,"expanded",2);var bo="operation";var yo,ye=()=>clearInterval(yo);async function Ci(o){if(document.hidden||!o.connected)return!1;let[e,t]=await Promise.all([o.sendMessagePromise({type:"get_config"}),o.sendMessagePromise({type:"get_panels"})]);return e.state!=="NOT_RUNNING"&&bo in t}function vo(o){let e=0;ye(),yo=setInterval(async()=>{if(location.pathname.split("/")[1]!==bo)return ye();if(e>=3)return ye(),location.reload();e=await Ci(o).catch(()=>!1)?e+1:0},1500)}var V=class extends F{constructor(){super(...arguments);this.narrow=!1;this.chosen=de("table")}connectedCallback(){super.connectedCallback(),ye()}disconnectedCallback(){super.disconnectedCallback(),this.hass&&vo(this.hass.connection)}scheduleUpdate(){return this.language=this.hass?.language??"en",super.scheduleUpdate()}willUpdate(t){let i=t.get("hass");this.hass&&(!this.hasUpdated||i&&i.devices!==this.hass.devices)&&Oe(this.hass.connection).then(r=>this.tables=r,()=>this.tables??=[])}render(){let{hass:t,tables:i}=this;if(!t||!i)return"";let r=i.find(({device_id:n})=>n===this.chosen)??i[0];return l`<operation-theatre
.connection=${t.connection}
.language=${t.language}
.admin=${t.user?.is_admin??!1}
.deviceId=${r?.device_id}
.menuButton=${this.narrow||t.dockedSidebar==="always_hidden"}
>${i.length>1?this.tableChoice(i,r):""}</operation-theatre>`}tableChoice(t,i){let r=n=>pe("table",this.chosen=oe(n));return l`<select slot="title" aria-label=${this.texts.say("editor.device_id")} @change=${r}>
${t.map(n=>l`<option value=${n.device_id} .selected=${n===i}>${n.name}</option>`)}
</select>`}};V.styles=me`
operation-theatre {
height: calc(100dvh - var(--safe-area-inset-top, 0px) - var(--safe-area-inset-bottom, 0px));
}
select {
max-width: 100%;
border: 0;
background: var(--primary-background-color);
color: inherit;
font: inherit;
}
`,p([f({attribute:!1})],V.prototype,"hass",2),p([f({type:Boolean})],V.prototype,"narrow",2),p([x()],V.prototype,"tables",2),p([x()],V.prototype,"chosen",2);var ge=u(`svg{stroke-linecap:round;stroke-linejoin:round}.patient{display:block;width:100%;height:100%;overflow:visible}.pillow{fill:color-mix(in srgb,#fff 90%,var(--surface));stroke:#2bb3a666;stroke-width:4}.cavity{--mark: #ffd93b}.cavity.missing{--mark: #ff5a4f}.halo{fill:var(--mark);opacity:.45;animation:breathe 1.1s ease-in-out 110 alternate}.spotlight{fill:#fffbe0;stroke:var(--mark);stroke-width:9}.pointer{fill:var(--mark);stroke:#43283c;stroke-width:5;animation:point .7s ease-in-out 170 alternate}.missing .content{opacity:.5}.patient .eyes{animation:blink 5s 24}.head.ouch{animation:wince .5s ease-out}.head.happy{animation:nod .9s ease-in-out 2}.snore{animation:point 1.8s ease-in-out 66 alternate}@keyframes breathe{to{scale:1.2;opacity:.25}}@keyframes point{to{translate:0 -12px}}@keyframes blink{0%,95%,to{scale:1 1}97.5%{scale:1 .1}}@keyframes wince{25%{rotate:-5deg}65%{rotate:4deg}}@keyframes nod{50%{rotate:4deg}}
`);var Fe=u(`:host{display:block;--page: var(--primary-background-color, #fafafa);--surface: var(--card-background-color, #fff);--text: var(--primary-text-color, #212121);--muted: color-mix(in srgb, var(--text) 70%, var(--surface));--tint: color-mix(in srgb, var(--text) 6%, var(--surface));--line: color-mix(in srgb, var(--text) 15%, var(--surface));--accent: #0b7f76;--accent-tint: color-mix(in srgb, #2bb3a6 20%, var(--surface));--good: #17833f;--bad: #d4302a;--gold: #ffd24a;--on-gold: #4a3200;--seat: var(--accent);--shadow: 0 0 0 1px color-mix(in srgb, var(--text) 8%, transparent), 0 .1em .5em #00000014;color:var(--text);font-family:ui-rounded,var(--ha-font-family-body, Roboto),sans-serif;line-height:1.25}*{box-sizing:border-box;min-width:0}h1,h2,h3,p,ol,ul{margin:0;padding:0;list-style:none;overflow-wrap:break-word}h1,h2,h3,b{font-weight:900}h2{font-size:1.2em}h3{font-size:1em}.hint{color:var(--muted);font-size:.88em}.name{overflow:hidden;font-weight:700;text-overflow:ellipsis;white-space:nowrap}.name.long{font-size:.8em;line-height:1.1;overflow-wrap:anywhere;white-space:normal}.icon,.piece,.badge{flex:none;width:1.35em;height:1.35em;vertical-align:middle}.icon{fill:none;stroke:currentColor;stroke-width:2.2}.icon-crown{fill:var(--gold);stroke:#b97d00;stroke-width:1.6}.badge{width:2.2em;height:2.2em;fill:var(--seat)}.badge path{fill:#fff;fill-rule:evenodd;stroke:#fff;stroke-width:1.6}.portrait{flex:none;overflow:visible}.ring{flex:none}@media(prefers-reduced-motion:reduce){*{animation:none!important;transition:none!important}}
`);var Ve=u(`button,input,select{color:inherit;font:inherit}button{padding:0;border:0;background:none;cursor:pointer;touch-action:manipulation}button:disabled{opacity:.4;cursor:default}[aria-disabled]{opacity:.55;cursor:default}:focus-visible,.choice label:has(:focus-visible){outline:.18em solid var(--text);outline-offset:.1em}input,select{height:2.7em;padding:0 .7em;border:1px solid var(--line);border-radius:.7em;background:var(--surface);text-overflow:ellipsis}input::placeholder{color:var(--muted);font-weight:400}.button,.round,.toggle,.choice label{display:inline-flex;align-items:center;justify-content:center;gap:.4em;min-height:2.7em;font-weight:700}.button{padding:.3em .9em;border-radius:.8em;background:var(--surface);box-shadow:inset 0 0 0 1px var(--line);transition:translate .08s,opacity .2s}.button:enabled:active{translate:0 .1em}.button.primary,.button.seat,.button.good,.button.bad{--fill: var(--accent);background:var(--fill);color:#fff;box-shadow:inset 0 -.2em #00000038;padding-bottom:.45em}.button.seat{--fill: var(--seat)}.button.good{--fill: var(--good)}.button.bad{--fill: var(--bad)}.button.big{font-size:1.3em;font-weight:900;line-height:1.1}.big .icon{stroke-width:2.8}.big .icon-play,.big .icon-bolt{fill:currentColor;stroke-width:1.5}.round{flex:none;width:2.7em;border-radius:50%}.round[aria-pressed=false]{color:var(--muted)}.round[aria-expanded=true]{background:var(--accent-tint)}@media(hover:hover){.round:hover{background:var(--line)}.button:enabled:hover{filter:brightness(.96)}}.toggle{flex:none;padding:0 .65em;border-radius:1.4em;background:var(--tint);color:var(--muted)}.toggle[aria-pressed=true]{background:var(--gold);color:var(--on-gold)}.toggle[aria-pressed=true] .icon{fill:#fff3d6}fieldset{margin:0;padding:0;border:0}legend,.field{padding:0 0 .3em;color:var(--muted);font-size:.88em;font-weight:700}.field{display:grid;gap:.3em}.field input{color:var(--text)}.choice div{display:flex;gap:.3em}.choice label{position:relative;flex:auto;padding:.2em .4em;border-radius:.7em;background:var(--tint);font-size:.94em;text-align:center}.choice label:has(:checked){background:var(--accent);color:#fff}.choice input{position:absolute;inset:0;width:100%;height:100%;margin:0;opacity:0;cursor:pointer}.tiles div{flex-wrap:wrap}.tiles label{flex-direction:column;gap:.15em;padding-block:.55em}.tiles .icon{font-size:1.25em}.check{display:flex;align-items:center;gap:.6em;min-height:2em}.check input{width:1.3em;height:1.3em;margin:0 .45em;accent-color:var(--accent)}.picker{display:grid;grid-template-columns:repeat(auto-fill,minmax(4.4em,1fr));gap:.3em}.picker button{display:flex;flex-direction:column;align-items:center;padding:.2em .15em;border-radius:.7em;background:var(--tint)}.picker [aria-pressed=true]{background:color-mix(in srgb,var(--seat) 22%,var(--surface));box-shadow:inset 0 0 0 .12em var(--seat)}.picker .piece{flex:none;width:2.1em;height:2.1em}.picker bdi{display:-webkit-box;overflow:hidden;max-width:100%;margin:auto;font-size:.72em;line-height:1.1;overflow-wrap:anywhere;-webkit-hyphens:auto;hyphens:auto;-webkit-box-orient:vertical;-webkit-line-clamp:2}.players{display:grid;gap:.4em}.player{display:flex;align-items:center;gap:.35em}.player input,.player .name{flex:1;width:0;font-weight:700}.inline{display:flex;flex-wrap:wrap;justify-content:end;gap:.5em}.inline input{flex:1 1 9em}.inline p{width:100%}
`);var G=(o,e)=>o?.ailments.find(t=>t.id===e),ee=(o,e)=>e.flatMap(t=>G(o,t)??[]),D=({players:o,attempt:e})=>o.find(t=>t.seat===e?.seat),re=({texts:o,state:e},t)=>o.money(t,e.game?.currency??""),je=(o,e)=>k(o).scoring==="money"?re(o,e):o.texts.say("pieces",{count:e});var $t=(o,{trouble:e,others:t,standIn:i})=>(e==="table_gone"?t:[]).map(r=>$(o.say("trouble.show",{name:r.name}),"play",()=>i(r),"primary")),wo=(o,e,t=e.trouble)=>t&&l`<div class="trouble ${t}" role="alert">
<div>
${E("asleep")}
<h2>${o.say(`trouble.${t}`)}</h2>
${t==="connecting"?"":l`<p>${o.say(`trouble.${t}.hint`)}</p>`}
${$t(o,e)}
</div>
</div>`;function xo({texts:o,state:e}){let t=e.notices.map(({code:i,ailment:r})=>{let n=G(e.game,r);return o.say(`notice.${i}`,{ailment:n?o.ailment(n):r??""})});return l`<div class="notices" role="status">
${t.filter(Boolean).map(i=>l`<p>${h("warning")}${i}</p>`)}
</div>`}var $o=u(`.scoreboard{display:flex;flex-direction:column;gap:.7em;height:100%;padding:1em;overflow:auto}.scoreboard>*{flex:none}.scoreboard>.scores{flex:0 1 auto;grid-auto-rows:max-content;min-height:3em;overflow:auto}header{display:flex;align-items:center;gap:.8em}header>svg{width:3.6em;height:3.2em}header>.portrait{scale:1.25}header div{flex:1}.ring{width:3.2em}.scores [aria-current=false]{background:var(--tint);box-shadow:none}
`);var qe=u(`.scores{display:grid;gap:.35em}.scores li{display:grid;grid-template-columns:auto 1fr auto;align-items:center;column-gap:.5em;padding:.4em .7em .4em .45em;border-radius:.9em;background:var(--surface);box-shadow:var(--shadow)}.scores [aria-current=true]{background:color-mix(in srgb,var(--seat) 16%,var(--surface));box-shadow:inset 0 0 0 .15em var(--seat)}.scores li:has(.cards) .badge{grid-row:span 2}.score{display:flex;align-items:center;gap:.2em;font-weight:900;white-space:nowrap}.cards{display:flex;flex-wrap:wrap;grid-column:2 / -1;gap:.15em;margin-top:.15em}.cards .piece{width:1.55em;height:1.55em;padding:.08em;border-radius:.3em;background:#ffeeb3}.vitals{--sign: #4be39b;--beat: 1.1s;display:grid;grid-template-columns:1fr auto;align-items:center;gap:.3em .7em;padding:.6em .8em;border:.2em solid #3c5566;border-radius:1em;background:#0d202b;color:var(--sign);font-weight:900}.vitals.weak{--sign: var(--gold);--beat: .8s}.vitals.critical{--sign: #ff8077;--beat: .55s}.vitals operation-countdown{font-size:2em}.pulse{width:100%;height:2.4em;-webkit-mask:linear-gradient(90deg,#0000,#000 40%);mask:linear-gradient(90deg,#0000,#000 40%)}.pulse path{fill:none;stroke:currentColor;stroke-width:2;animation:heartbeat var(--beat) linear 1200}.hearts{display:flex;flex-wrap:wrap;grid-column:1 / -1;align-items:center;gap:.1em;font-size:1.15em}.hearts .icon{display:block;stroke:#6c8494}.hearts .full .icon{fill:#ff5d73;stroke:#ff5d73}.calls h3{margin-bottom:.3em;color:var(--muted);font-size:.88em}.calls li{display:grid;grid-template-columns:auto 1fr auto;align-items:center;gap:.5em;width:100%;height:2.1em;font-size:.92em}.calls .name{display:block;line-height:1.1}.calls .what{color:var(--muted);font-size:.8em;font-weight:400}.calls .piece{font-size:1.25em}.verdict{display:flex;align-items:center;gap:.2em;color:var(--muted);font-weight:700;white-space:nowrap}.success .verdict{color:color-mix(in srgb,#1fae56 68%,var(--text))}.buzz .verdict,.time_up .verdict{color:color-mix(in srgb,#f0443c 72%,var(--text))}@keyframes heartbeat{to{translate:-60px}}
`);function We(o){let e=o.querySelector('.scores [aria-current="true"]');if(!e)return;let t=e.parentElement,[i,r]=[e.getBoundingClientRect(),t.getBoundingClientRect()];t.scrollTop+=i.top-r.top-(r.height-i.height)/2}function Ti(o,e,t){let{texts:i,state:r}=o,n=ee(r.game,e.specialist_cards),a=i.say("specialist_for",{ailments:i.list(n.map(c=>i.ailment(c)))}),s=e.seat===r.attempt?.seat;return l`<li style=${W(e.seat)} aria-current=${s}>
${O(e.seat)} ${Y(e.name)}
<span class="score">${t?h("crown"):""}${je(o,e.score)}</span>
${n.length?l`<span class="cards" role="img" aria-label=${a} title=${a}>
${n.map(_)}
</span>`:""}
</li>`}function Ke(o){let{players:e}=o.state,t=Math.max(1,...e.map(r=>r.score)),i=!k(o).team&&e.length>1;return l`<ul class="scores of-${e.length}" aria-label=${o.texts.say("scores")}>
${e.map(r=>Ti(o,r,i&&r.score===t))}
</ul>`}var Ei="h14l3-4 3 4h5l3 5 4-20 4 24 3-9h6q4-7 8 0h7",ko=12;function Ye({texts:o,state:{team:e},clock:t}){if(!e)return"";let{buzzes_allowed:i,buzzes_left:r}=e,n=Math.min(r/i,e.remaining/e.time_limit),a=Array.from({length:i>ko?1:i},(s,c)=>l`<span class=${c<r?"full":""}>${h("heart")}</span>`);return l`<section
class="vitals ${n<=.25?"critical":n<=.5?"weak":""}"
aria-label=${o.say("vitals")}
>
<svg class="pulse" viewBox="0 0 600 32" preserveAspectRatio="xMinYMid slice" aria-hidden="true">
<path d="M0 20${Ei.repeat(11)}" />
</svg>
<operation-countdown
.remaining=${e.remaining}
.clock=${t}
.running=${e.ends_at!==null}
></operation-countdown>
<div class="hearts" role="img" aria-label=${o.say("buzzes_left",{count:r})}>
${a}${i>ko?r:""}
</div>
</section>`}var Mi={success:"check",buzz:"bolt",time_up:"clock",skipped:"skip",retired:"close"};function Pi(o,e){let{texts:t,state:i}=o,r=G(i.game,e.ailment),n=r?t.ailment(r):"",a=e.fee===null?t.say("got_it"):re(o,e.fee),s=t.say(`call.${e.type}`,{fee:a});return l`<li class=${e.type}>
${r?_(r):h("tweezers")}
<span>
${e.type==="retired"?"":l`<bdi class="name">${e.player}</bdi>`}
<bdi class="name what" title=${n}>${n}</bdi>
</span>
<span class="verdict">${h(Mi[e.type]??"flag")}${s}</span>
</li>`}var Xe=o=>l`<section class="calls">
<h3>${o.texts.say("calls")}</h3>
${o.state.calls.length?l`<ol>
${[...o.state.calls].reverse().map(e=>Pi(o,e))}
</ol>`:l`<p class="hint">${o.texts.say("calls.none")}</p>`}
</section>`;var q=400,Qe=500,be=112,ne=25,So=27,Ri=11,zi=20,_o=[[[130,425],[235,385],[270,305],[200,235],[150,175],[150,96]],[[90,430],[230,430],[305,370],[255,300],[130,280],[95,215],[145,160],[150,96]],[[75,438],[270,440],[330,385],[270,330],[120,335],[70,275],[120,222],[225,222],[268,170],[268,96]],[[200,345],[120,352],[66,400],[120,447],[280,447],[338,385],[322,280],[240,244],[130,255],[66,220],[78,170],[78,96]]],Ai=[[150,440],[136,365],[200,305],[262,245],[250,178]],j=(o,e)=>Math.hypot(o[0]-e[0],o[1]-e[1]),Ze=(o,e,t)=>[o[0]+(e[0]-o[0])*t,o[1]+(e[1]-o[1])*t];function Co(o,e=4){if(!e)return o;let t=o.slice(1).flatMap((i,r)=>[Ze(o[r],i,.25),Ze(o[r],i,.75)]);return Co([o[0],...t,o.at(-1)],e-1)}function To(o,e){let t=n=>Math.log(Math.max(1,n)),i=t(Math.min(...e)),r=Math.max(t(Math.max(...e))-i,Math.log(4));return Math.min(1,Math.max(0,(t(o)-i)/r))}function Eo({id:o,kind:e},t){let i=e==="stretch"?Ai:_o[Math.round(t*(_o.length-1))],r=Ht(o)%2,n=Co(i.map(([a,s])=>[r?q-a:a,s]));return{line:e==="fit"?n.reverse():n,clearance:So+(Ri-So)*t}}function kt({line:o},e){let t=o[0];for(let i=1;i<o.length;i++){let[r,n]=[o[i-1],o[i]],a=(e[0]-r[0])*(n[0]-r[0])+(e[1]-r[1])*(n[1]-r[1]),s=Ze(r,n,Math.min(1,Math.max(0,a/j(r,n)**2)));j(s,e)<j(t,e)&&(t=s)}return t}var St=(o,e)=>j(kt(o,e),e)/o.clearance;function Mo(o,e,t){let i=Math.ceil(j(e,t)),r=o.line.at(-1);for(let n=1;n<=i;n++){let a=Ze(e,t,n/i);if(r[1]<be&&a[1]<be||j(a,r)<=zi)return{at:r,result:"done"};if(St(o,a)>1)return{at:a,result:"touch"}}return{at:t}}function Oi(o){let{texts:e,state:t}=o;if(t.paused!=="conferring"){if(t.paused)return v(o,e.say("resume"),"play",w(t,"resume"),{look:"big primary"});if(t.phase==="ready")return v(o,e.say("begin"),"play",N(t,"begin"),{look:"big seat"});if(!(t.phase!=="setup"&&t.phase!=="replace"))return v(o,e.say("pieces_in"),"check",N(t,"pieces_in"),{look:"big"})}}function Ii(o){let{texts:e,state:t,target:i}=o,{game:r,attempt:n,phase:a,paused:s}=t;if(r?.played_on!=="toy"||!n||s)return[];let c=a==="ready"&&n.by_hand&&n.touch_by_hand;if(!c&&a!=="operating"&&a!=="settling")return[];let m=g=>({look:`big ${c?`early-${g}`:g}`,wary:c}),d={...Ge(o,i),forgiven_left:n.forgiven_left};return[n.by_hand&&v(o,e.say("got_it"),"check",J(o,"succeed",i),m("good")),n.touch_by_hand&&v(o,e.say("buzz"),"bolt",d,m("bad"))].filter(Boolean)}function Po(o){let[e,t]=[Oi(o),Ii(o)];return l`${T(o,i=>i!=="undo"&&i!=="pause")}
${e?l`<div class="actions">${e}</div>`:""}
${t.length?l`<div class="actions">${t}</div>`:""}`}function Bi({texts:o,state:e,target:t},i){return i?l`<div class="picker" role="group" aria-label=${o.say("choose_piece")}>
${ee(e.game,e.remaining).map(r=>Ne(o,r,r.id===t?.id,i))}
</div>`:""}function Li(o){let{texts:e,state:t,records:i,target:r}=o,{attempt:n,game:a}=t,c=Re(i,D(t)?.name??"")?.ailments.find(({id:d})=>d===r?.id)?.best_times[a.played_on],m=n?.forgiven_left;return l`<div class="facts">
${r&&k(o).scoring==="money"?l`<span class="fee">${re(o,n?.ailment&&n.fee||r.fee)}</span>`:""}
${m?l`<span class="fact">${h("shield")}${e.say("forgiven_left",{count:m})}</span>`:""}
${c?l`<span class="fact best"
>${h("clock")}${e.say("best_time",{time:e.seconds(c)})}</span
>`:""}
</div>`}function Ro(o,e){let{texts:t,state:i,target:r}=o,n=D(i);if(!n||i.phase==="setup"||i.phase==="replace")return l`<section class="turn">
<header>
${h("tweezers")}
<h2>${t.say(i.phase==="setup"?"setup.title":"replace.title")}</h2>
</header>
<div class="needed">${ee(i.game,i.missing).map(_)}</div>
</section>`;let{role:a}=i.attempt;return l`<section class="turn ${a}">
<header>
${O(n.seat)}
<div>
<small>${a==="specialist"?h("star"):""}${t.say(`role.${a}`)}</small>
<h2 class=${n.name.length>14?"long":""}><bdi>${n.name}</bdi></h2>
</div>
</header>
<div class="operation">
<div class="plate">${r?_(r):h("tweezers")}</div>
<div class="about">
<small>${r?t.say(`kind.${r.kind}`):""}</small>
<h3>${r?t.ailment(r):t.say("any_piece")}</h3>
${Li(o)}
</div>
</div>
${Bi(o,e)}
</section>`}function Ni({handover:o,game:e,players:t}){return o?.waits_for==="tweezers"?"prompt.tweezers":o?.reason==="nobody_playing"||o?.reason==="piece_back"?`prompt.${o.reason}`:o?.waits_for==="begin"?"prompt.manual":e?.played_on==="screen"||t.length===1?"prompt.get_ready":"prompt.pass"}function Gi({game:o,attempt:e},t){return o?.played_on==="screen"?`prompt.screen.${t?.kind??"remove"}`:e?.by_hand||e?.touch_by_hand?"prompt.by_hand":"prompt.operating"}function _t({texts:o,state:e,target:t}){let{phase:i,paused:r,game:n,missing:a}=e;if(r)return o.say(`prompt.paused.${r}`)||o.say("prompt.paused.referee");if(i==="ready")return o.say(Ni(e),{name:D(e)?.name??""});if(i==="operating")return o.say(Gi(e,t));if(i==="settling")return o.say("prompt.settling");let s=o.list(ee(n,a).map(m=>o.ailment(m))),c=a.length;return o.say(c>3?"prompt.missing_many":"prompt.missing",{count:c,ailments:s})}function Ct({texts:o,state:e,clock:t}){let{timer:i,handover:r,game:n,paused:a}=e,s=r?.waits_for==="countdown"&&!a?r.remaining:null;return s===null&&!i?"":l`<operation-countdown
class="ring"
aria-label=${o.say(s===null?"time_left":"starts_in")}
.remaining=${s??i.remaining}
.total=${s===null?i.limit:Math.max(s,n?.handover??0,1)}
.clock=${t}
.running=${s!==null||i.ends_at!==null}
.gentle=${s!==null}
></operation-countdown>`}var zo=o=>l`<section class="prompt">
${Ct(o)}
<p>${_t(o)}</p>
</section>`;function Ao({paused:o,phase:e},t){return o?"asleep":t?.mood??(e==="operating"||e==="settling"?"worried":"calm")}function Di(o,{moment:e},t){let{texts:i,state:r,info:n,send:a}=o,[s,c]=[r.game,r.attempt],d=(n.editions.find(({id:y})=>y===s.edition)??s).ailments.map(({fee:y})=>y),g=async y=>!!await a(y==="touch"?Ge(o,t):J(o,"succeed",t));return Ae(`${c.number} ${t.id}`,l`<operation-tweezers
.ailment=${t}
.level=${To(c.ailment&&c.fee||t.fee,d)}
.mood=${Ao(r,e)}
.label=${i.say("tweezers",{ailment:i.ailment(t)})}
.report=${g}
></operation-tweezers>`)}function Hi(o,e){let{texts:t,state:i,target:r}=o,{game:n,phase:a,paused:s,remaining:c,missing:m}=i;return n.played_on==="screen"&&a==="operating"&&!s&&r?Di(o,e,r):he({mood:Ao(i,e.moment),label:t.say("patient",{count:z(i)}),ailments:n.ailments,present:a==="settling"?c.filter(d=>d!==r?.id):c,target:m.length||s||a==="settling"?null:r?.id,missing:m})}function Tt(o,{text:e,event:t}){let i=e==="moment.success"&&k(o).scoring!=="money",r={name:t.player??"",fee:re(o,t.fee??0)};return o.texts.say(i?"moment.got_it":e,r)}var Ui={good:"check",bad:"bolt",mild:"shield"},Fi=(o,e)=>e&&l`<div class="callout ${e.tone}">
${h(e.event.type==="time_up"?"clock":Ui[e.tone])}
<span>${Tt(o,e)}</span>
</div>`,Et=o=>v(o,o.texts.say("undo"),"undo",uo(o.state),{enabled:o.state.can_undo});function Oo(o,e){let{texts:t,state:i,open:r}=o,n=i.game.ailments.length-i.game.retired.length,a=i.missing.length?void 0:i.attempt?.seat;return l`<div class="play" style=${a?W(a):""}>
<div class="column">${Ro(o,e.choose)}${zo(o)}${Po(o)}</div>
<div class="stage ${e.moment?.tone??""}">${Hi(o,e)}${Fi(o,e.moment)}</div>
<div class="column">
${Ye(o)}${Ke(o)}
<label class="progress">
${t.say("operations_left",{count:z(i)})}
<progress max=${n} value=${n-z(i)}></progress>
</label>
${Xe(o)} ${T(o,s=>s==="undo"||s==="pause")}
<div class="referee">
${Et(o)}
${v(o,t.say("pause"),"pause",w(i,"pause"),{enabled:!i.paused})}
${$(t.say("referee"),"whistle",()=>r("referee"))}
</div>
</div>
</div>`}var Vi=Array.from({length:44},(o,e)=>`left:${e*37%100}%;--hue:${e*47};--fall:${3+e*7%5/2}s;--wait:${e*13%22/7}s`),Io=o=>o.game.ailments.length-z(o)-o.game.retired.length,ve=o=>Io(o)&&!(o.team&&z(o))?o.players.filter(({seat:e})=>o.winners.includes(e)):[],Mt=o=>ve(o).length?"happy":o.team?.outcome==="lost"?"dizzy":"calm";function we({texts:o,state:e}){let{team:t,players:i}=e,r=ve(e).map(({name:n})=>n);return t?.outcome==="lost"?o.say("finale.lost"):r.length?t?o.say("finale.won"):i.length===1?o.say(z(e)?"finale.over":"finale.solo",{name:r[0]}):o.say("finale.winners",{count:r.length,names:o.list(r)}):o.say("finale.over")}function ji(o){let{state:e,records:t}=o,{mode:i,played_on:r,edition:n,ailments:a,retired:s}=e.game;if(!k(o).solo||z(e))return;let c=a.map(({id:m})=>m).filter(m=>!s.includes(m));return Re(t,e.players[0].name)?.solo_bests.find(m=>m.mode===i&&m.played_on===r&&m.edition===n&&[...m.ailments].sort().join()===c.sort().join())}function qi(o){let{texts:e,state:t}=o,{team:i}=t;if(i?.outcome==="lost")return e.say(i.buzzes_left?"finale.no_time":"finale.no_buzzes");if(i&&ve(t).length)return e.say("buzzes_left",{count:i.buzzes_left});let r=ji(o),n=e.say("finale.cured",{count:Io(t)});return r?`${n} \xB7 ${e.say("best_time",{time:e.seconds(r.seconds)})}`:n}function Wi(o,e){let{players:t,team:i}=o.state,r=ve(o.state),n=Math.max(1,...t.map(({score:m})=>m)),a=1+t.filter(({score:m})=>m>e.score).length,s=r.includes(e),c=i||!r.length?h("heart"):t.length>1?a:h("star");return l`<li
class=${s?"winner":""}
style="${W(e.seat)};--share:${i?.6:e.score/n}"
>
${s?h("crown"):""}${O(e.seat)} ${Y(e.name)}
<div class="block"><b>${c}</b>${je(o,e.score)}</div>
</li>`}function Bo(o,e){let{texts:t,state:i}=o,r=ve(i).length>0,n=we(o),a=[...i.players].sort((s,c)=>i.team?0:c.score-s.score);return l`<div class="finale">
<div class="stage ${r?"cheering":""}">
${he({mood:Mt(i),label:t.say("patient",{count:z(i)}),ailments:i.game.ailments,present:z(i)?i.remaining:[],mended:s=>!i.game.retired.includes(s)})}
</div>
<section class="result">
<h2 class=${n.length>32?"long":""}>${n}</h2>
<p>${qi(o)}</p>
<ol class="podium of-${a.length}" aria-label=${t.say("scores")}>
${a.map(s=>Wi(o,s))}
</ol>
${T(o)}
<div class="again">
${v(o,t.say("rematch"),"rematch",w(i,"rematch"),{look:"big primary",wary:!0})}
${$(t.say("new_game"),"plus",e)}${Et(o)}
</div>
</section>
${r?l`<div class="confetti" aria-hidden="true">
${Vi.map(s=>l`<i style=${s}></i>`)}
</div>`:""}
</div>`}var xe=class extends Q{render(){let{texts:e}=this,{table:t,trouble:i,clock:r}=this.feed,n=t?.link==="protocol_mismatch"?null:t?.state,a=n&&t?.info&&{texts:e,state:n,info:t.info,clock:r};return l`<div class="scoreboard" lang=${e.language} style=${W(n?.attempt?.seat??1)}>
<header>
${i?this.line(E("asleep"),e.say(`trouble.${i}`)):this.summary(a)}
${a?.state.game?Ct(a):""}
</header>
${$t(e,this.feed)}${a?.state.game?[Ye(a),Ke(a)]:""}
</div>`}updated(){We(this.renderRoot)}line(e,t,i=this.feed.table?.name){return l`${e}
<div role="status">
<h2>${t}</h2>
<p class="hint">${i}</p>
</div>`}summary(e){let{texts:t,state:i}=e;if(!i.game)return this.line(E("calm"),t.say("no_game"));if(i.phase==="finished")return this.line(E(Mt(i)),we(e));if(i.paused)return this.line(E("asleep"),t.say("paused"));let r=D(i);if(!r||i.phase==="setup")return this.line(E("calm"),t.say("setup.title"));let n=G(i.game,i.attempt.ailment);return this.line(n?_(n):E("worried"),`${t.say(`role.${i.attempt.role}`)} ${r.name}`,n?t.ailment(n):t.say("operations_left",{count:z(i)}))}};xe.styles=[Fe,ge,Ve,qe,$o];var Pt=o=>k(o).free_choice&&!!o.state.attempt?.by_hand,Je=class{constructor(e){this.commands=e}target(e){let{game:t,attempt:i,remaining:r,calls:n}=e.state;if(i?.ailment||!Pt(e))return G(t,i?.ailment);if(k(e).scoring!=="money"&&t.played_on!=="screen")return;let a=[this.untold,n.at(-1)?.ailment,r[0]];return G(t,a.find(s=>s&&r.includes(s)))}async choose({state:e,info:t},i){X(t,"choose")?await this.commands.send(N(e,"choose",{ailment:i})):this.untold=i}confirm(e){let{state:t,info:i}=e,r=this.target(e);if(t.phase!=="operating"||t.paused||t.attempt?.ailment||!r)return;let n=`${t.game.id} ${t.attempt.number}`;n===this.toldFor||!X(i,"choose")||(this.toldFor=n,this.commands.mention(N(t,"choose",{ailment:r.id})))}};var Lo=523,Ki=659,ae=784,et=1047,Yi=1319,Xi={buzz:{wave:"sawtooth",volume:.16,notes:[[104,0,.6],[110,0,.6],[156,0,.6]]},oops:{wave:"triangle",volume:.3,notes:[[392,0,.12],[294,.1,.2]]},tick:{wave:"sine",volume:.2,notes:[[880,0,.1],[880,.25,.1]]},go:{wave:"sine",volume:.2,notes:[[ae,0,.1],[et,.1,.2]]},sigh:{wave:"triangle",volume:.3,notes:[[392,0,.25],[349,.25,.25],[262,.5,.6]]},cheer:{wave:"triangle",volume:.25,notes:[[Lo,0,.15],[Ki,.09,.15],[ae,.18,.15],[et,.27,.45]]},fanfare:{wave:"triangle",volume:.2,notes:[[ae,.6,.13],[ae,.75,.13],[ae,.9,.13],[et,1.05,.4],[ae,1.45,.15],[Yi,1.62,1],[et,1.62,1],[ae,1.62,1],[Lo,1.62,1]]}},se,te=()=>de("sound")!=="off";function No(o){pe("sound",o?"on":"off"),tt()}function tt(){te()&&(se??=new AudioContext).resume()}function Rt(o){if(!te()||(se??=new AudioContext,se.state!=="running"))return;let{wave:e,volume:t,notes:i}=Xi[o];for(let[r,n,a]of i){let s=se.currentTime+n,c=new GainNode(se,{gain:0});c.gain.setValueAtTime(0,s).linearRampToValueAtTime(t,s+.01).setValueAtTime(t,s+a*.6).linearRampToValueAtTime(0,s+a);let m=new OscillatorNode(se,{type:e,frequency:r});m.connect(c).connect(se.destination),m.start(s),m.stop(s+a)}}var Zi={buzz:{tune:"buzz",callout:{text:"moment.buzz",mood:"ouch",tone:"bad"}},touch_forgiven:{tune:"oops",callout:{text:"moment.forgiven",mood:"worried",tone:"mild"}},time_up:{tune:"sigh",callout:{text:"moment.time_up",mood:"dizzy",tone:"bad"}},success:{tune:"cheer",callout:{text:"moment.success",mood:"happy",tone:"good"}},run_restarted:{callout:{text:"moment.restart",mood:"ouch",tone:"bad"}},attempt_started:{tune:"go"},time_warning:{tune:"tick"}},Qi=2200,Ji=6e3,Go=400,ot=class{constructor(e){this.host=e;this.changedAt=-1/0}react(e){let{tune:t,callout:i}=Zi[e.type]??{},r=performance.now()-this.changedAt<Go;t&&!(t==="go"&&r)&&Rt(t),i&&this.show({...i,event:e}),e.type==="game_over"&&Rt(e.winners?.length?"fanfare":"sigh"),e.type==="personal_best"&&this.celebrate(e),["undone","game_started","game_aborted"].includes(e.type)&&(this.show(void 0),this.celebrate(void 0))}show(e){clearTimeout(this.momentTimer);let t=this.changedAt+Go-performance.now();if(t>0){this.momentTimer=setTimeout(()=>this.show(e),t);return}(e??this.moment)&&(this.changedAt=performance.now()),this.moment=e,e&&(this.momentTimer=setTimeout(()=>this.show(void 0),Qi)),this.host.requestUpdate()}celebrate(e){clearTimeout(this.bestTimer),this.personalBest=e,e&&(this.bestTimer=setTimeout(()=>this.celebrate(void 0),Ji)),this.host.requestUpdate()}};var le;function Do({id:o,text:e,language:t},i){if(o===le?.id)return;if(!te()||!window.speechSynthesis)return i();let r=new SpeechSynthesisUtterance(e);r.lang=t,r.onend=r.onerror=i,le&&it(le.id),le={id:o,utterance:r},speechSynthesis.speak(r)}function it(o=le?.id){le&&o===le.id&&speechSynthesis.cancel()}var rt=class{constructor(e,t){this.host=e;this.feed=t;this.hasPlayed=!1;this.unanswered=new Set;this.dismissals=0;this.shown={};this.send=async e=>{let t=JSON.stringify(e);if(this.unanswered.has(t))return;this.unanswered.add(t),this.hasPlayed||="game"in e,this.dismiss();let{dismissals:i}=this;try{return await this.request(e)}catch(r){let{code:n,message:a}=r??{},s=typeof n=="string"?{order:e,code:n,message:a}:{order:e};i===this.dismissals&&(this.refusal=s),this.host.requestUpdate();return}finally{this.unanswered.delete(t)}};this.mention=e=>this.request(e).catch(()=>{});this.dismiss=()=>{this.dismissals++,this.refusal&&this.host.requestUpdate(),this.refusal=void 0}}enter(e){e!==this.shown.scene&&this.refusal===this.shown.refusal&&(this.refusal=void 0),this.shown={scene:e,refusal:this.refusal}}request({action:e,...t}){let{language:i}=this.host;return this.feed.request("operation/card/command",{action:e,arguments:t,language:i})}};function Ho({texts:o,feed:e,room:t,menuFor:i,open:r,flipSound:n}){let a=s=>{let c=t[s],m=()=>e.request("operation/room/set",{[s]:!c}).catch(()=>{});return!e.trouble&&typeof c=="boolean"?C(o.say(s),s,m,c):""};return l`<header class="bar">
${i?C(o.say("menu"),"menu",()=>Ie(i,"hass-toggle-menu")):E("calm")}
<h1><slot name="title">${e.table?.name??"Operation"}</slot></h1>
${a("lights")}${a("voice")}
${C(o.say("sound"),"sound",n,te())}
${e.trouble?"":[C(o.say("dialog.fame"),"trophy",()=>r("fame")),C(o.say("dialog.help"),"help",()=>r("help"))]}
</header>`}function er({texts:o,state:e,target:t}){let i=D(e);return i?l`<p class="subject">
${O(i.seat)}${Y(i.name)}
${t?l`${_(t)}<span>${o.ailment(t)}</span>`:""}
</p>`:""}function Uo(o,e){let{texts:t,state:i,open:r}=o,n=i.attempt?.number!==e.screen.state.attempt?.number,a=n?e.screen:o,{solo:s,scoring:c}=k(o),m=!n&&!!i.attempt&&i.phase!=="setup"&&!Xt(i),d={enabled:m,closes:!0};return l`${er(a)}${n?l`<p class="hint" role="status">${t.say("referee.over")}</p>`:""}
<div class="menu">
${v(o,t.say("referee.succeed"),"check",J(a,"succeed",a.target),{...d,look:"good",enabled:m&&(!!a.target||c!=="money")})}
${v(o,t.say("referee.fail"),"bolt",J(a,"fail",a.target),{...d,look:"bad"})}
${s?"":[v(o,t.say("referee.skip"),"skip",N(a.state,"skip"),d),$(t.say("dialog.players"),"people",()=>r("players"))]}
${$(t.say("dialog.retire"),"help",()=>r("retire"))}
${$(t.say("referee.end"),"flag",()=>r("end"))}
</div>
${T(o)}${Xe(o)}`}function Fo(o){let{texts:e,state:t}=o;return l`<p>${e.say("retire.hint")}</p>
<div class="menu pieces">
${ee(t.game,t.remaining).map(i=>v(o,e.ailment(i),_(i),w(t,"retire",{ailment:i.id}),{closes:!0}))}
</div>
${T(o)}`}function Vo(o){let{texts:e,state:t,open:i}=o;return l`<div class="menu single">
${$(e.say("end.cancel"),"play",()=>i(),"primary")}
${v(o,e.say(`end.finish.${k(o).scoring}`),"trophy",w(t,"finish"))}
${v(o,e.say("end.abort"),"close",w(t,"abort"))}
</div>
${T(o)}`}var zt=({phase:o})=>["setup","ready","replace"].includes(o),jo=({texts:o,state:e})=>zt(e)?"":l`<p class="hint">${o.say("players.wait")}</p>`;function qo(o){let{texts:e,state:t,send:i,open:r,dismiss:n}=o,a=({seat:c,name:m,...d})=>l`<li class="player">
${O(c)}${Y(m)}
${Ee(e.say("little_one"),"little",ze(d),m,g=>i(w(t,"set_player",{player:{name:m,little_one:g}})))}
${t.players.length>1?C(e.say("players.leave",{name:m}),"close",()=>r("leave",m)):""}
</li>`,s=async c=>{c.preventDefault();let m=c.target,d=m.querySelector("input").value.trim();await i(w(t,"join",{player:{name:d}}))&&m.reset()};return l`${jo(o)}
<ul class="players">
${mo(t.players,({name:c})=>c,a)}
</ul>
${t.players.length<6?l`<form class="inline" @submit=${s} @input=${n}>
<input required aria-label=${e.say("players.new")} placeholder=${e.say("players.new")} />
<button class="button primary" ?disabled=${!zt(t)}>
${h("plus")}${e.say("players.join")}
</button>
</form>`:""}
${T(o)}`}function Wo(o,{about:e=""}){let{texts:t,state:i,send:r,open:n}=o,a=()=>n("players"),s=async()=>await r(w(i,"leave",{name:e}))&&a();return l`<p>${t.say("leave.ask",{name:e})}</p>
${jo(o)}
<div class="menu">
${$(t.say("leave.stay",{name:e}),"play",a,"primary")}
${$(t.say("players.leave",{name:e}),"close",s,"",zt(i))}
</div>
${T(o)}`}var nt=class{constructor(e){this.G=e}disconnect(){this.G=void 0}reconnect(e){this.G=e}deref(){return this.G}},at=class{constructor(){this.Y=void 0,this.Z=void 0}get(){return this.Y}pause(){this.Y??=new Promise(e=>this.Z=e)}resume(){this.Z?.(),this.Y=this.Z=void 0}};var Ko=o=>!Kt(o)&&typeof o.then=="function",Yo=1073741823,At=class extends Zt{constructor(){super(...arguments),this._$Cwt=Yo,this._$Cbt=[],this._$CK=new nt(this),this._$CX=new at}render(...e){return e.find(t=>!Ko(t))??pt}update(e,t){let i=this._$Cbt,r=i.length;this._$Cbt=t;let n=this._$CK,a=this._$CX;this.isConnected||this.disconnected();for(let s=0;s<t.length&&!(s>this._$Cwt);s++){let c=t[s];if(!Ko(c))return this._$Cwt=s,c;s<r&&c===i[s]||(this._$Cwt=Yo,r=0,Promise.resolve(c).then(async m=>{for(;a.get();)await a.get();let d=n.deref();if(d!==void 0){let g=d._$Cbt.indexOf(c);g>-1&&g<d._$Cwt&&(d._$Cwt=g,d.setValue(m))}}))}return pt}disconnected(){this._$CK.disconnect(),this._$CX.pause()}reconnected(){this._$CK.reconnect(this),this._$CX.resume()}},Xo=Wt(At);var tr=({texts:o})=>l`<div class="inline">
<p role="alert">${o.say("error.not_loaded")}</p>
${$(o.say("reload"),"rematch",()=>location.reload(),"primary")}
</div>`;function Ot(o){let e,t=r=>l`<style>
${e.styles}
</style>
${e.view(r)}`,i=async r=>(e=await o().catch(()=>{}),e?t(r):tr(r));return r=>Xo(e?t(r):i(r))}var st={help:{view:({texts:o})=>De(o)},fame:{view:Ot(()=>import("./fame-B6R2YDAU.js")),wide:!0},editions:{view:Ot(()=>import("./editions-PX2G5X6I.js")),wide:!0},referee:{view:Uo,inGame:!0},retire:{view:Fo,inGame:!0},end:{view:Vo,inGame:!0},leave:{view:Wo,inGame:!0},players:{view:qo,inGame:!0}};var or=1e3,lt=class{constructor(e,t,i,r){this.feed=t;this.commands=i;this.dialog=r;this.shown=!1;this.covered=!1;this.tell=()=>{let{shown:e,covered:t}=this.now(),i=this.feed.table?.state;i&&(t||this.covered)&&this.commands.mention(w(i,"confer",t?{}:{seconds:0})),e&&this.commands.mention({action:"present"}),this.shown=e,this.covered=t};e.addController(this)}hostConnected(){this.repeater=setInterval(this.tell,or)}hostDisconnected(){clearInterval(this.repeater),clearTimeout(this.deadline)}hostUpdated(){let{shown:e,covered:t}=this.now();(e!==this.shown||t!==this.covered)&&this.tell(),clearTimeout(this.deadline);let{timer:i,team:r}=this.feed.table?.state??{},n=[i,r].flatMap(s=>s?.ends_at?s.remaining:[]),a=this.feed.clock.since+Math.min(...n)*1e3-performance.now();e&&n.length&&a>0&&(this.deadline=setTimeout(this.tell,a))}now(){let{state:e,info:t}=this.feed.table??{};if(!e||!t||this.feed.trouble||document.hidden||!fe(e))return{shown:!1,covered:!1};let i=this.dialog(),r=!!(i&&(i.inGame||this.commands.hasPlayed))&&X(t,"confer");return{shown:e.game.played_on==="screen"&&(r||!i)&&X(t,"present"),covered:r}}};var Zo=u(`.finale{position:relative;display:grid;grid-template:minmax(6em,1fr) auto / minmax(0,1fr);gap:1em;height:100%;padding:.3em 1em 1em;overflow:hidden auto}.cheering .patient{animation:hop .7s ease-in-out 6}.result{z-index:1;display:flex;flex-direction:column;justify-content:safe center;gap:.5em;text-align:center}.result h2{font-size:2.2em;line-height:1.05;text-wrap:balance;animation:pop .5s ease-out}.result h2.long{font-size:1.4em}.result>p{color:var(--muted);font-size:1.1em;font-weight:700}.podium{display:flex;align-items:end;justify-content:center;gap:.4em;margin:.4em 0 .8em;border-bottom:.25em solid var(--line);--rise: 3em}.podium:is(.of-5,.of-6){font-size:.78em}.podium li{display:grid;flex:0 1 8em;grid-template-columns:minmax(0,1fr);justify-items:center;gap:.15em}.podium .name{max-width:100%}.podium .icon-crown{margin-bottom:-.4em;font-size:1.9em;rotate:-8deg;z-index:1}.podium .winner .badge{font-size:1.4em}.block{width:100%;height:calc(3.8em + var(--share) * var(--rise));padding-top:.3em;border-radius:.8em .8em 0 0;background:var(--seat);box-shadow:inset 0 .25em #ffffff40;color:#fff;font-weight:700;overflow-wrap:normal;transform-origin:bottom;animation:rise .7s ease-out}.block b{display:block;font-size:1.7em}.again{display:grid;grid-template-columns:1fr 1fr;gap:.6em;width:min(100%,26em);margin-inline:auto}.again .big{grid-column:span 2}.confetti{position:absolute;inset:0;overflow:hidden;pointer-events:none}.confetti i{position:absolute;top:-1.5em;width:.6em;height:1em;border-radius:.15em;background:hsl(var(--hue) 90% 60%);animation:fall var(--fall) var(--wait) linear 3}.confetti i:nth-child(3n){height:.6em;border-radius:50%}@container theatre (aspect-ratio >= .9) and (width >= 600px){.finale{grid-template:minmax(0,1fr) / minmax(0,1fr) minmax(0,1.5fr);max-width:70em;margin:auto;gap:2em}}@container theatre (aspect-ratio >= .9) and (width >= 600px) and (height >= 520px){.result h2{font-size:3.6em}.result h2.long{font-size:2.2em}.podium{--rise: 6em;font-size:1.25em}.podium:is(.of-5,.of-6){font-size:1.05em}}@container theatre (height < 440px){.result{font-size:.85em}.podium{--rise: 1.2em;margin:0}}@keyframes hop{50%{rotate:2.5deg;scale:.96}}@keyframes rise{0%{scale:1 0}}@keyframes fall{to{translate:3em 105cqh;rotate:620deg}}
`);var Qo=u(`.steps li{display:flex;align-items:center;gap:.9em;padding:.45em 0}.steps svg{width:5em;height:3.3em}.steps .icon{fill:var(--gold);stroke:#b97d00;stroke-width:1.2}
`);var Jo=u(`operation-lobby{display:grid;grid-template:minmax(0,1fr) auto / minmax(0,1fr);height:100%}.form .stage{display:none}.form{display:grid;align-content:start;gap:.8em;padding:.3em .8em .8em;overflow:auto}.panel{display:flex;flex-direction:column;gap:.65em;padding:.9em;border-radius:1.2em;background:var(--surface);box-shadow:var(--shadow)}.who{container-type:inline-size}.who .round{width:2.3em;min-height:2.3em}.who .player{gap:.25em}.who .hint{display:flex;gap:.5em}.spare,.spare>div{display:none}@container (height < 15em){.spare li:nth-child(n+3){display:none}}@container (height >= 9em){.spare>div{display:block;padding:.7em .8em .4em;border-radius:.9em;background:var(--tint);font-size:.82em}.spare .steps li{gap:.5em;padding:.25em 0}.spare .steps svg{width:3.6em;height:2.5em}}.arrange{display:flex;flex:none;justify-content:end;width:4.6em;color:var(--muted)}@container (width < 28em){.who .toggle{flex-direction:column;gap:0;padding:0 .4em;border-radius:.7em}.who .toggle span{font-size:.72em;line-height:1}.who .round{width:2em}.arrange{width:4em}}.fair-play{display:grid;gap:.6em;margin:.5em 0;padding:.7em;border:1px solid var(--line);border-radius:.9em}.chips{display:flex;flex:none;flex-wrap:wrap;gap:.35em;font-size:.92em}.chips .quiet{max-width:11em;background:var(--accent-tint);box-shadow:none}.chips span{overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.who header .button{flex:0 1 auto;min-width:min-content;font-size:.92em}.panel header{display:flex;align-items:center;justify-content:space-between;gap:.6em}.box h2{flex:none}.box select{margin-left:auto;font-size:.92em}.box [aria-pressed=false] .piece{opacity:.35;filter:grayscale(1)}operation-lobby footer{display:flex;flex-wrap:wrap;gap:0 .6em;padding:.6em .8em .8em}operation-lobby footer p{width:100%;color:color-mix(in srgb,#f0443c 72%,var(--text));font-weight:700;line-height:1.8;text-align:center}operation-lobby footer .refusal{margin-bottom:.5em;color:#fff;line-height:1.25}operation-lobby footer .button{flex:auto;padding-inline:.5em}operation-lobby footer .primary{flex-grow:3}@container theatre (aspect-ratio >= .9) and (width >= 600px){operation-lobby{grid-template:minmax(9em,auto) minmax(9em,auto) min-content / minmax(0,1fr) minmax(0,1.5fr);gap:.8em;max-width:84em;margin:auto;padding:.3em 1em 1em}.form{display:contents}.form>.column{display:flex;flex-direction:column;grid-area:1 / 1 / -1;gap:.8em}.form .stage{display:block;flex:1}.panel{min-height:0;overflow:auto}.box{max-height:max(45%,12em)}.box .picker{gap:.2em}.spare{display:grid;flex:1;align-content:end;container-type:size}.rules{justify-content:space-between}.rules .tiles{display:flex;flex:1 0 auto;flex-direction:column}.rules .tiles div{flex:1}operation-lobby footer{grid-column:2 / -1;padding:0}}@container theatre (aspect-ratio >= .9) and (600px <= width < 740px){operation-lobby{grid-template:minmax(0,1fr) auto / minmax(0,1fr);gap:.5em;padding:0 .2em .7em}.form{display:grid;grid-template:max-content 1fr / 1fr 1fr;align-items:start}.form .panel{max-height:none;min-height:auto;overflow:visible}.form>.rules{grid-area:1 / 2 / span 2}.form>.column{grid-area:2 / 1}operation-lobby footer{grid-column:1;padding-inline:.8em}.form .stage,.who .spare{display:none}}@container theatre (aspect-ratio >= .9) and (width >= 740px){.who header{position:sticky;top:-.5em;z-index:1;background:var(--surface);box-shadow:0 -.5em var(--surface)}operation-lobby{grid-template:minmax(0,1fr) auto / minmax(0,.9fr) minmax(0,1.15fr) minmax(0,1.05fr)}}@container theatre (aspect-ratio >= .9) and (width >= 740px) and (height >= 590px){.tiles .icon{font-size:1.5em}.tiles div{display:grid;grid-template-columns:1fr 1fr}.tiles label:last-child:nth-child(odd){grid-column:span 2}.rules .tiles:has(label:nth-child(3)) label{flex-direction:row;gap:.4em}}
`);var ei=u(`.play{display:flex;flex-direction:column;gap:.5em;height:100%;padding:.2em .8em .7em;overflow:hidden auto}.play>.stage{flex:1;min-height:13em;transition:border-color .3s,box-shadow .3s}.stage.bad{border-color:#f0443c;box-shadow:0 0 1.2em #ff3b30b3}.stage.good{border-color:#2fbf68}.callout{position:absolute;inset:auto 0 3%;display:flex;align-items:center;gap:.4em;width:fit-content;max-width:94%;margin:auto;padding:.45em .9em;border:.14em solid #fff;border-radius:1.2em;background:var(--good);box-shadow:0 .2em .8em #0006;color:#fff;font-size:1.45em;font-weight:900;overflow-wrap:break-word;rotate:-2deg;pointer-events:none;animation:pop .3s ease-out}operation-tweezers+.callout{inset:1% 0 auto;font-size:1.15em}.callout.bad{background:var(--bad)}.callout.mild{background:var(--gold);color:var(--on-gold)}.referee{display:flex;gap:.4em}.referee .button{flex:auto;padding-inline:.3em;font-size:.92em}.progress{display:grid;gap:.3em;margin-top:.3em;color:var(--muted);font-size:.88em;font-weight:700}progress{width:100%;height:.6em;overflow:hidden;border:0;border-radius:1em;background:var(--line);appearance:none}::-webkit-progress-bar{background:none}::-webkit-progress-value{background:#2bb3a6}::-moz-progress-bar{background:#2bb3a6}@container theatre (aspect-ratio < .9) or (width < 600px){.play>.column{display:contents}.play>.column>*{flex:none}.play .calls,.progress,.fact.best{display:none}.play .vitals,.play .scores{order:-1}.play .prompt,.play .refusal,.actions,.referee{order:1}.play .scores{grid-template-columns:repeat(2,1fr);font-size:.88em}.play .of-1{grid-template-columns:1fr}.play .scores:is(.of-3,.of-5,.of-6){grid-template-columns:repeat(3,1fr);font-size:.8em}.play .scores li{column-gap:.3em;padding:.3em .4em}.play .scores .name{font-size:1em;white-space:nowrap}.play .scores .badge{font-size:.8em}.play .cards{font-size:.85em}.play :is(.of-3,.of-5,.of-6) li{grid-template-columns:auto 1fr}.play :is(.of-3,.of-5,.of-6) li .badge{grid-row:span 2}.play :is(.of-3,.of-5,.of-6) .cards{grid-column:1 / -1}.play .vitals{grid-template-columns:1fr auto auto;padding-block:.2em;font-size:.8em}.play .hearts{grid-column:auto}}@container theatre (aspect-ratio >= .9) and (width >= 600px){.play{display:grid;grid-template:minmax(0,1fr) / minmax(15em,1fr) minmax(0,1.55fr) minmax(13.5em,.9fr);gap:.9em;max-width:84em;margin:auto;padding:.3em 1em 1em}.play>.column{display:flex;flex-direction:column;gap:.6em}.play .scores{flex:0 1 auto;margin:-.4em;padding:.4em;overflow:auto}.play .calls{display:flex;flex:1 1 0;flex-direction:column;overflow:hidden;container-type:size}.play .calls ol{display:flex;flex:1;flex-flow:column wrap;min-height:0}.referee{margin-top:auto}.referee .button{flex-direction:column;gap:.1em;padding-block:.6em;font-size:.85em}}@container theatre (.9 <= aspect-ratio < 1.2) and (width >= 600px){.play{grid-template:auto minmax(0,1fr) / minmax(17em,1fr) 1.6fr;font-size:1.1em}.play>.stage{grid-area:1 / 2 / span 2}.play>.column:first-child{min-height:17.5em}.turn{flex:1 1 auto}.operation{margin-block:auto}.play .scores:is(.of-5,.of-6){font-size:.85em}.referee .button{flex-direction:row;gap:.4em}}@container (height < 3.6em){.play .calls>*{visibility:hidden}}@media(max-height:440px){.play .scores li{padding-block:.15em}.play .scores .badge{font-size:.85em}.play .scores:is(.of-5,.of-6) li .badge{grid-row:auto}.play .scores:is(.of-5,.of-6) .cards,.play .fact.best{display:none}.play .turn header,.play .operation{padding-block:.15em}.play .plate{width:3em}.play .about h3{font-size:1.05em}}
`);var ti=u(`.turn{display:flex;flex-direction:column;overflow:hidden;border-radius:1.2em;background:var(--surface);box-shadow:var(--shadow)}.turn.specialist{box-shadow:0 0 0 .25em var(--gold),var(--shadow)}.turn header{display:flex;flex:none;align-items:center;gap:.6em;padding:.4em .8em;background:var(--seat);color:#fff}.turn header .badge{width:2.8em;height:2.8em;fill:#fff}.turn header .badge path{fill:var(--seat);stroke:var(--seat)}.turn h2{font-size:1.5em;line-height:1.1}.turn h2.long{font-size:1em}.turn small{display:block;font-size:.85em;font-weight:700}.turn small .icon{margin:-.2em .2em 0 0;fill:var(--gold);stroke:none}.operation{display:flex;align-items:center;gap:.8em;min-height:0;padding:.5em .8em;overflow:hidden}.plate{flex:none;width:4.6em;aspect-ratio:1;border-radius:50%;background:color-mix(in srgb,var(--seat) 9%,#fff);color:var(--seat)}.plate svg{display:block;width:100%;height:100%;scale:.8}.about small{color:var(--muted)}.about h3{font-size:1.2em;line-height:1.1}.facts{display:flex;flex-wrap:wrap;align-items:center;gap:.2em .6em;margin-top:.3em}.fee{padding:.1em .65em;border-radius:1em;background:var(--gold);color:var(--on-gold);font-size:1.1em;font-weight:900}.fact{display:inline-flex;align-items:center;gap:.2em;color:var(--muted);font-size:.85em;font-weight:700}.turn .picker{display:flex;flex:none;overflow:auto;padding:.2em .6em .6em}.turn .picker button{flex:none;width:4.6em}.needed{display:flex;flex:1;flex-wrap:wrap;place-content:center;gap:.2em;padding:.3em;font-size:1.9em}.prompt{display:flex;align-items:center;justify-content:center;gap:.7em;min-height:3.4em;font-weight:700}.prompt .ring{width:3.4em}.actions{display:flex;flex:none;gap:.6em}.early-good .icon{color:var(--good)}.early-bad .icon{color:var(--bad)}.actions .button{flex:1;min-width:min-content;padding-inline:.4em}@container theatre (aspect-ratio >= .9) and (width >= 600px){.actions .button:not(:only-child){flex-direction:column;gap:0;font-size:1.1em}}@container theatre (aspect-ratio >= 1.2) and (width >= 600px){.turn,.operation{flex:1 1 auto}}@container theatre (aspect-ratio >= 1.2) and (width >= 600px) and (height >= 520px){.turn header{padding:.8em 1em}.turn header .badge{font-size:1.3em}.turn h2{font-size:2em}.turn header>h2,.turn h2.long{font-size:1.25em}.operation{flex-direction:column;justify-content:center;padding:1em;text-align:center}.plate{flex:0 1 11em;box-shadow:0 0 0 .5em color-mix(in srgb,var(--seat) 30%,transparent),0 0 0 1.1em color-mix(in srgb,var(--seat) 10%,transparent);margin:.8em 0 1em;width:auto;min-height:0}.about{max-width:100%}.about small{font-size:1em}.about h3{font-size:1.55em}.facts{justify-content:center;margin-top:.6em}.fee{font-size:1.6em}.turn .picker{flex-wrap:wrap;justify-content:center;max-height:10em}.needed{font-size:3em}.needed .piece:only-child{font-size:2.6em}.prompt{min-height:5em;font-size:1.08em}.prompt .ring{width:5em}.actions{height:5em}.actions .button{font-size:1.5em}.actions .button:not(:only-child){font-size:1.3em}}
`);var oi=u(`.menu{display:grid;grid-template-columns:1fr 1fr;gap:.5em}.menu.single{grid-template-columns:1fr}.menu .button{justify-content:start;min-height:3.4em;padding-inline:.7em;text-align:start;overflow-wrap:break-word}.menu.pieces{grid-template-columns:repeat(auto-fill,minmax(9em,1fr))}.pieces .button{flex-direction:column;justify-content:center;gap:.1em;padding-inline:.3em;text-align:center}.pieces .piece{font-size:1.6em}.subject{display:flex;align-items:center;gap:.5em;font-size:1.1em}.subject .name{flex:1 0 auto;max-width:50%}.subject .piece{font-size:1.5em}
`);var ii=u(`dialog{width:min(32em,100vw - 1.5em);max-width:none;max-height:calc(100dvh - 2em);padding:.7em 1.1em 1.1em;border:1px solid var(--line);border-radius:1.4em;background:var(--surface);box-shadow:0 .5em 3em #0007;color:inherit}dialog.wide{width:min(42em,100vw - 1.5em)}dialog::backdrop{background:#0a1c22a6}dialog>*+*{margin-top:.7em}dialog>header{display:flex;align-items:center;justify-content:space-between;margin-right:-.5em}dialog h2{font-size:1.45em}
`);var ri=u(`:host{container:theatre / size}.theatre{position:relative;display:flex;flex-direction:column;height:100%;background:linear-gradient(color-mix(in srgb,#2bb3a6 14%,var(--page)),var(--page) 70%);font-size:max(.875rem,min(3.6cqw,1.8cqh));-webkit-user-select:none;user-select:none;-webkit-tap-highlight-color:transparent}@container theatre (aspect-ratio >= .9) and (width >= 600px){.theatre{font-size:max(13px,min(1.5cqw,2.3cqh))}}.bar{display:flex;flex:none;align-items:center;padding:.3em .5em}.bar .portrait{width:3.6em}.bar h1{flex:1;overflow:hidden;font-size:1.2em;text-overflow:ellipsis;white-space:nowrap}.body{position:relative;flex:1;min-height:0}.view{height:100%}.stage{position:relative;min-height:0;overflow:hidden;border:.4em solid color-mix(in srgb,#2bb3a6 78%,var(--surface));border-radius:1.6em;background:repeating-linear-gradient(90deg,#0000 0 1.6em,#ffffff24 0 2.6em) color-mix(in srgb,#4fd1c0 42%,var(--surface));box-shadow:var(--shadow)}.stage>:first-child{position:absolute;inset:0}.unseen{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}.notices p,.refusal,.personal-best{display:flex;align-items:center;gap:.6em;padding:.5em .9em;border-radius:.8em;background:var(--gold);color:var(--on-gold);font-weight:700}.notices p{margin:0 .8em .5em}.refusal{background:var(--bad);color:#fff;text-align:start}.personal-best{position:absolute;inset:.2em 0 auto;width:fit-content;max-width:92%;margin:auto;box-shadow:0 .3em 1em #0005;pointer-events:none;animation:pop .3s ease-out;border-radius:2em;font-size:1.15em}.trouble{position:absolute;inset:0;display:grid;place-items:center;padding:1em;background:color-mix(in srgb,var(--page) 65%,transparent)}.trouble.connecting{animation:appear .3s .7s backwards}.trouble>div{display:grid;justify-items:center;gap:.7em;max-width:26em;padding:1.6em;border-radius:1.4em;background:var(--surface);box-shadow:0 .4em 2em #0004;text-align:center}.trouble .portrait{width:11em}.trouble h2{font-size:1.5em}@keyframes pop{0%{scale:.7;opacity:0}70%{scale:1.05}}@keyframes appear{0%{opacity:0}}
`);var ni=[Fe,ge,Ve,ri,qe,ti,ei,Jo,Zo,ii,oi,Qo];var It="button, summary, label:not(.field)",li=["data-means","aria-label","aria-pressed","open"],Bt=o=>[o.textContent.trim(),...li.map(e=>o.getAttribute(e))].join("|"),ai=(o,e)=>Math.min(o.right,e.right)-Math.max(o.left,e.left)>4&&Math.min(o.bottom,e.bottom)-Math.max(o.top,e.top)>4,ir=(o,e)=>Math.max(o.left-e.left,o.top-e.top,e.right-o.right,e.bottom-o.bottom)<=4,si=o=>o.hasAttribute("aria-disabled"),ct=class{constructor(e){this.host=e;this.observer=new MutationObserver(()=>this.review());this.seen=[];this.traces=[];this.onPress=({target:e})=>{let t=e.closest(It);this.pressed=t?{meaning:Bt(t),held:si(t)}:void 0};this.onInput=({target:e})=>{this.finger??=e.getBoundingClientRect()};this.onClick=e=>{let t=e.target.closest(It);if(!t)return;let i=!e.detail,r=i?void 0:this.pressed;if(this.pressed=void 0,si(t)||r&&(r.held||r.meaning!==Bt(t))){e.stopPropagation(),e.preventDefault();return}this.hostUpdate();let{clientX:n,clientY:a}=e;this.finger=i?t.getBoundingClientRect():{left:n-16,top:a-16,right:n+16,bottom:a+16}};this.release=()=>{this.hostUpdate(),this.review()};e.addController(this)}hostConnected(){let e=this.host.renderRoot,t={subtree:!0,childList:!0,characterData:!0,attributeFilter:li};this.observer.observe(e,t),e.addEventListener("pointerdown",this.onPress,!0),e.addEventListener("input",this.onInput,!0),e.addEventListener("click",this.onClick,!0)}hostDisconnected(){this.observer.disconnect(),clearTimeout(this.timer)}hostUpdate(){for(let e of this.seen)e.control.isConnected&&(e.box=e.control.getBoundingClientRect())}tableChanged(){this.finger=void 0}hold(e){this.traces.push({box:e.getBoundingClientRect(),left:performance.now()}),this.review()}review(){let e=performance.now(),t=this.host.renderRoot,r=[...(t.querySelector("dialog[open]")??t).querySelectorAll(It)].map(a=>({control:a,meaning:Bt(a),box:a.getBoundingClientRect()}));this.traces=this.traces.filter(({left:a})=>e-a<2e3);for(let{meaning:a,box:s}of this.seen)r.some(c=>c.meaning===a&&ir(c.box,s))||(this.finger?ai(this.finger,s)&&this.traces.push({meaning:a,box:this.finger,left:e}):this.traces.push({meaning:a,box:s,left:e}));this.seen=r;let n=r.flatMap(a=>{let s=this.waitFor(a,e);return s>0?a.control.setAttribute("aria-disabled","true"):a.control.removeAttribute("aria-disabled"),s>0?s:[]});clearTimeout(this.timer),n.length&&(this.timer=setTimeout(this.release,Math.min(...n)))}waitFor({control:e,meaning:t,box:i},r){let n=this.traces.filter(s=>s.meaning!==t&&ai(s.box,i));return Math.max(...n.map(({left:s})=>s))+(e.hasAttribute("data-wary")?2e3:1e3)-r}};var I=class extends Q{constructor(){super(...arguments);this.menuButton=!1;this.admin=!1;this.room={};this.reactions=new ot(this);this.commands=new rt(this,this.feed);this.choice=new Je(this.commands);this.guard=new ct(this);this.presence=new lt(this,this.feed,this.commands,()=>this.opening&&st[this.opening.name]);this.open=(t,i)=>{let{screen:r}=this;this.commands.dismiss(),this.opening=t&&r&&{name:t,about:i,screen:r}};this.flipSound=()=>{No(!te()),it(),this.requestUpdate()}}onTableChange(){this.guard.tableChanged()}onGameEvent(t){this.reactions.react(t)}onRoomMessage(t){let{say:i}=t;i?Do(i,()=>this.feed.request("operation/room/spoken",{line:i.id}).catch(()=>{})):t.hush!==void 0?it(t.hush):this.room={...this.room,...t}}get screen(){let{texts:t,admin:i,feed:r,open:n}=this;if(!r.table?.state||!r.table.info||r.table.link==="protocol_mismatch")return;let{state:a,info:s,records:c}=r.table,{send:m,mention:d,refusal:g,dismiss:y}=this.commands,H=this.choice.target({state:a,info:s});return{texts:t,admin:i,feed:r,state:a,info:s,records:c,clock:r.clock,target:H,send:m,mention:d,refusal:g,dismiss:y,open:n}}willUpdate(){let{opening:t}=this,i=this.feed.table?.state,r=fe(i)?i.game.id:void 0,n=t&&st[t.name].inGame&&r!==t.screen.state.game?.id;t&&(this.feed.trouble||n)&&this.open(),r&&(this.leftGame=void 0),this.commands.enter(this.opening??[r,i?.attempt?.number,i?.phase,i?.paused].join())}updated(){this.opening&&!this.dialog.open&&this.dialog.showModal(),!this.opening&&this.dialog.open&&this.dialog.close();let{screen:t}=this;t&&this.choice.confirm(t),We(this.renderRoot),this.passFocus()}passFocus(){let t=this.shadowRoot,i=document.activeElement===document.body,r=t.querySelector("operation-tweezers");if(r&&!this.opening){let n=this.usedWith==="pointer"&&t.activeElement;this.usedWith&&(i||n)&&r.focus()}else if(i&&this.usedWith==="keyboard"){let n=t.querySelector(this.opening?"dialog button":".big:enabled");n?.focus(),n&&this.guard.hold(n)}}render(){let{screen:t,texts:i,feed:r,room:n,open:a,flipSound:s}=this,c=t&&this.opening?{...t,refusal:void 0}:t;return l`<div
class="theatre"
lang=${i.language}
data-phase=${t?.state.phase??""}
@pointerup=${tt}
@keyup=${tt}
@pointerdown=${()=>this.usedWith="pointer"}
@keydown=${()=>this.usedWith="keyboard"}
>
${Ho({texts:i,feed:r,room:n,open:a,flipSound:s,menuFor:this.menuButton?this:void 0})}
${t&&xo(t)}
<div class="body">
<div class="view" ?inert=${!!r.trouble}>${c&&this.view(c)}</div>
${wo(i,r)}
</div>
${this.personalBest()}
<div class="unseen" aria-live="polite" aria-atomic="true">${t&&this.narration(t)}</div>
${this.dialogView(t)}
</div>`}dialogView(t){let{texts:i,opening:r}=this,n=r&&st[r.name],a=()=>!this.dialog.open&&this.opening&&this.open();return l`<dialog class=${n?.wide?"wide":""} aria-labelledby="title" @close=${a}>
${t&&r?l`<header>
<h2 id="title">${i.say(`dialog.${r.name}`)}</h2>
${C(i.say("close"),"close",()=>this.open())}
</header>
${Ae(r,n.view(t,r))}`:""}
</dialog>`}view(t){let{game:i}=t.state;if(fe(t.state)){let r=n=>this.choice.choose(t,n).then(()=>this.requestUpdate());return Oo(t,{choose:Pt(t)?r:void 0,moment:this.reactions.moment})}return!i||i.id===this.leftGame?l`<operation-lobby .screen=${t}></operation-lobby>`:Bo(t,()=>{this.commands.dismiss(),this.leftGame=i.id})}personalBest(){let t=this.reactions.personalBest;if(!t)return"";let i={name:t.player??"",time:this.texts.seconds(t.seconds??0)};return l`<p class="personal-best" role="status">
${h("trophy")}${this.texts.say("personal_best",i)}
</p>`}narration(t){let{texts:i,state:r,target:n}=t;if(!fe(r))return r.game?we(t):"";let{moment:a}=this.reactions,s=D(r),c=s&&`${i.say(`role.${r.attempt.role}`)} ${s.name}`;return a?Tt(t,a):[c,n&&i.ailment(n),_t(t)].filter(Boolean).join(". ")}};I.styles=ni,p([f({type:Boolean})],I.prototype,"menuButton",2),p([f({type:Boolean})],I.prototype,"admin",2),p([x()],I.prototype,"opening",2),p([x()],I.prototype,"room",2),p([x()],I.prototype,"leftGame",2),p([ke("dialog")],I.prototype,"dialog",2);var ci=u(`:host,svg{display:block;width:100%;height:100%}svg{overflow:visible;touch-action:none;cursor:grab;outline:none}svg:has(.held){cursor:grabbing}svg:focus-visible .bubble{stroke:#ffd93b;stroke-width:4}.trail{stroke:#ffffff59;stroke-width:5;stroke-dasharray:0 16}.goal{fill:#1c9a55;stroke:#fff;stroke-width:4}.goal path{fill:none;stroke-width:7}.bubble{fill:#fffbe0d9;stroke:#fff;stroke-width:2}.close .bubble{fill:#ffc46b;stroke:#ff7a1a}.bubble.clear{fill-opacity:.12}.invite{fill:none;stroke:#ffd93b;stroke-width:4;opacity:0}.grip:not(.held) .invite{animation:invite 1.5s ease-out 80}.grip:not(.held) .tweezers{translate:0 -12px}.spark{fill:#ffe14d;stroke:#e0302a;stroke-width:3}@keyframes invite{0%{opacity:1}to{scale:1.9}}@media(prefers-reduced-motion:reduce){*{animation:none!important}}
`);var $e=([o,e])=>`translate(${o} ${e})`,Lt=2e3;function rr({line:o,clearance:e}){let t=2*(ne+e),i=o.map(([n,a])=>`${n.toFixed(1)},${a.toFixed(1)}`).join(" "),r=(n,a)=>S`<polyline points=${i} stroke=${n} stroke-width=${t+a} />`;return S`<g fill="none" clip-path="url(#below)">
${r(`${Ut}80`,28)}${r(yt,18)}${r(bt,14)}${r("#33132d",0)}${r(vt,-14)}
<polyline class="trail" points=${i} />
</g>`}var mi=o=>S`<g transform=${$e(o)}>
<circle r="10" fill="#dbe5f0" stroke=${K} stroke-width="3" /><circle cx="-2" cy="-2" r="3" fill="#fff" />
</g>`;function nr([o,e],t){let i=Math.hypot(t[0]-o,t[1]-e),r=Math.atan2(t[1]-e,t[0]-o)*180/Math.PI,n=Math.max(2,15-i/16),a=`M0-15Q${i/2} ${-n} ${i}-15a15 15 0 0 1 0 30Q${i/2} ${n} 0 15a15 15 0 0 1 0-30Z`;return S`${mi([o,e])}
<g transform="${$e([o,e])} rotate(${r})" fill="none">
<path d=${a} stroke=${K} stroke-width="10" /><path d=${a} stroke="#ff7a45" stroke-width="6" />
</g>`}var ar=([o],e)=>S`
<g transform="rotate(${(q*.6-o)/4})" fill="#dfe8f2" stroke=${K} stroke-width="2.5">
<path d="M${-e} -6Q${-e-12} -52 -7-128H2Q${-e+2} -56 ${-e} -6Z" />
<path d="M${e} -6Q${e+12} -52 7-128H-2Q${e-2} -56 ${e} -6Z" />
<rect x="-10" y="-146" width="20" height="36" rx="8" fill="var(--seat)" />
</g>`;function di({course:o,ailment:e,mood:t,at:i,held:r,spark:n}){let[a,s]=[o.line[0],o.line.at(-1)],c=a[1]<s[1]?a:s,m=e.kind==="stretch",d=m?q/2:c[0]<q/2?310:90;return S`
<clipPath id="below"><rect y=${be} width=${q} height=${Qe} /></clipPath>
<rect x=${-Lt} y=${be+2} width=${q+2*Lt} height=${Lt} fill=${ft} stroke="#7c4726" stroke-width="4" />
<ellipse cx="200" cy="390" rx="215" ry="235" fill=${Ft} />
<ellipse cx="200" cy="390" rx="203" ry="223" fill="none" stroke=${ft} stroke-width="3" stroke-dasharray="10 11" />
${rr(o)}
<g transform="translate(${d} 66) scale(.54)">${Te(t)}${qt()}</g>
<g class="goal" transform=${$e(s[1]<be?[s[0],62]:s)}>
<circle r="33" />${m?"":S`<path d="M-13 1l9 9 17-19" />`}
</g>
${m?[mi(s),nr(a,i)]:""}
<g class="grip ${r?"held":""} ${St(o,i)>.65?"close":""}" transform=${$e(i)}>
<circle class="invite" r=${ne} />
<circle class="bubble ${m?"clear":""}" r=${ne-1} />
${m?"":S`<g transform="scale(.48)">${_e(e)}</g>`}
<g class="tweezers">${ar(i,r?17:26)}</g>
</g>
${n&&S`<path class="spark" transform=${$e(n)}
d="M0-24l6 14 15-6-8 14 13 8-15 2 2 16-13-10-11 11 1-16-16-3 14-8-7-14 14 5Z" />`}`}var sr=3*ne,mt=6,lr={ArrowLeft:[-mt,0],ArrowRight:[mt,0],ArrowUp:[0,-mt],ArrowDown:[0,mt]},M=class extends B{constructor(){super(...arguments);this.level=0;this.mood="worried";this.label="";this.reporting=!1}willUpdate(t){this.course&&!t.has("level")||(this.course=Eo(this.ailment,this.level),this.at=this.course.line[0])}focus(){this.updateComplete.then(()=>this.canvas.focus({preventScroll:!0}))}render(){let{course:t,ailment:i,mood:r,at:n,spark:a}=this;return l`<svg
viewBox="0 0 ${q} ${Qe}"
tabindex="0"
role="application"
aria-label=${this.label}
@pointerdown=${this.grab}
@pointermove=${this.drag}
@lostpointercapture=${this.release}
@keydown=${this.nudge}
>
${di({course:t,ailment:i,mood:r,at:n,spark:a,held:!!this.grip})}
</svg>`}pointOf({clientX:t,clientY:i}){let{x:r,y:n}=new DOMPoint(t,i).matrixTransform(this.canvas.getScreenCTM().inverse());return[r,n]}grab(t){let i=this.pointOf(t);this.grip||this.reporting||t.button||j(i,this.at)>sr||(this.canvas.setPointerCapture(t.pointerId),this.grip={pointer:t.pointerId,offset:[this.at[0]-i[0],this.at[1]-i[1]]},this.spark=void 0)}drag(t){let i=t.getCoalescedEvents?.()??[];for(let r of i.length?i:[t]){if(this.grip?.pointer!==t.pointerId)return;let[n,a]=this.pointOf(r);this.moveTo([n+this.grip.offset[0],a+this.grip.offset[1]])}}release(t){this.grip?.pointer===t.pointerId&&(this.grip=void 0)}nudge(t){let i=lr[t.key];i&&(t.preventDefault(),!(this.reporting||this.spark&&t.repeat)&&(this.spark=void 0,this.moveTo([this.at[0]+i[0],this.at[1]+i[1]])))}async moveTo(t){let{at:i,result:r}=Mo(this.course,this.at,t);if(this.at=i,!r)return;this.grip=void 0,r==="touch"&&this.bounceOff(i),this.reporting=!0;let n=await this.report(r==="touch"?"touch":"succeed");this.reporting=n&&r==="done",n||(this.at=this.course.line[0])}bounceOff(t){let i=kt(this.course,t),r=1+ne/j(i,t);this.spark=[i[0]+(t[0]-i[0])*r,i[1]+(t[1]-i[1])*r],this.at=i}};M.styles=[ge,ci],p([f({attribute:!1})],M.prototype,"ailment",2),p([f({type:Number})],M.prototype,"level",2),p([f()],M.prototype,"mood",2),p([f()],M.prototype,"label",2),p([f({attribute:!1})],M.prototype,"report",2),p([x()],M.prototype,"at",2),p([x()],M.prototype,"grip",2),p([x()],M.prototype,"spark",2),p([ke("svg")],M.prototype,"canvas",2);var cr={countdown:L,tweezers:M,lobby:ie,theatre:I,scoreboard:xe,"card-editor":ue,card:Z,panel:V};async function Rc(o){if(customElements.get("operation-card"))return;Gt(o);for(let[t,i]of Object.entries(cr))customElements.define(`operation-${t}`,i);let e={type:"operation-card",name:"Operation",description:"",preview:!0};(window.customCards??=[]).push(e),e.description=(await Se(document.documentElement.lang||"en")).say("editor.description")}export{Rc as register};
/*! Bundled license information:

lit-html/directives/private-async-helpers.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/until.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
