// Built from frontend/ by `npm run build`. Do not edit.
import{a as fo,b as uo,c as ho,d as Qe,e as go,f as bo,g as yo,h as F}from"./chunk-VC7X4QU4.js";import{a as Te,b as Pe,d as co,e as Ye,f as So,g as _o,h as Co,i as Gt,j as Mo,k as To,l as Po,m as Ut,n as Eo,o as Ro,p as Ao,q as zo,r as Io,s as Oo}from"./chunk-5T2EYGF7.js";import{A as H,B as et,C as re,D as de,E as ye,F as tt,G as pe,H as He,I as A,J as Ee,K as $o,L as V,M as ot,O as it,P as Re,Q as ko,R as M,T as G,U as Bo,a as h,b as $,c as Ce,d as m,e as P,f as Me,g as lo,h as Q,i as y,j as I,k as De,l as mo,m as v,n as me,o as q,p as po,q as K,s as Xe,t as Ze,u as D,v as Je,w as vo,x as wo,y as xo,z as R}from"./chunk-ROLY5Z4K.js";var Ft=["full","scoreboard"],fe=class extends Q{static getConfigElement(){return document.createElement("operation-card-editor")}static getStubConfig(){return{layout:"full"}}setConfig(t){if(t.layout!==void 0&&!Ft.includes(t.layout))throw new Error(`layout must be "full" or "scoreboard", not "${t.layout}"`);if(t.device_id!==void 0&&typeof t.device_id!="string")throw new Error("device_id must be the id of one table's device");this.config=t}get compact(){return this.config?.layout==="scoreboard"}getCardSize(){return this.compact?4:14}getGridOptions(){return this.compact?{columns:12,rows:"auto",min_columns:6,min_rows:2}:{columns:"full",rows:"auto",min_columns:12,min_rows:6}}render(){if(!this.hass||!this.config)return"";let{connection:t,language:e}=this.hass,i=this.config.device_id||void 0;return m`<ha-card>
${this.compact?m`<operation-scoreboard
.connection=${t}
.language=${e}
.deviceId=${i}
></operation-scoreboard>`:m`<operation-theatre
.admin=${this.hass.user?.is_admin??!1}
.connection=${t}
.language=${e}
.deviceId=${i}
></operation-theatre>`}
</ha-card>`}};fe.styles=Ce`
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
`,h([y({attribute:!1})],fe.prototype,"hass",2),h([y({reflect:!0})],fe.prototype,"layout",2),h([I()],fe.prototype,"config",2);var on=10,J=class extends Q{constructor(){super(...arguments);this.remaining=0;this.clock={since:0};this.running=!1;this.total=0;this.gentle=!1}connectedCallback(){super.connectedCallback(),this.role="timer",this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.tick)}render(){let{since:e,until:i=performance.now()}=this.clock,n=Math.max(0,this.remaining-(this.running?(i-e)/1e3:0));clearTimeout(this.tick),this.running&&this.clock.until===void 0&&n&&this.isConnected&&(this.tick=setTimeout(()=>this.requestUpdate(),100));let s=Math.ceil(n),a=`${Math.floor(s/60)}:${String(s%60).padStart(2,"0")}`;if(!this.total)return m`${a}`;let l=!this.gentle&&n<=Math.min(on,this.total/2);return m`<svg viewBox="-50 -50 100 100" class=${l?"urgent":""}>
<circle r="44" opacity=".18" />
<circle
r="44"
pathLength="1"
stroke-dasharray="${Math.min(1,n/this.total)} 2"
transform="rotate(-90)"
/>
<text dy=".35em" font-size=${s<100?42:30}>${s<100?s:a}</text>
</svg>`}};J.styles=Ce`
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
`,h([y({type:Number})],J.prototype,"remaining",2),h([y({attribute:!1})],J.prototype,"clock",2),h([y({type:Boolean})],J.prototype,"running",2),h([y({type:Number})],J.prototype,"total",2),h([y({type:Boolean})],J.prototype,"gentle",2);var nt=o=>o.sendMessagePromise({type:"operation/card/tables"}),rt=(o,t,e)=>o.dispatchEvent(new CustomEvent(t,{detail:e,bubbles:!0,composed:!0}));var nn=2e3,st=class{constructor(t){this.host=t;this.clock={since:0};this.others=[];this.problem="connecting";this.subscriptions=new AbortController;this.attached=!1;this.standIn=({device_id:t})=>{Pe(`table-${this.host.deviceId}`,t),this.resubscribe()};this.onVisibilityChange=()=>document.hidden||this.resubscribe();this.onDisconnected=()=>{this.subscriptions.abort("disconnected"),this.report("disconnected")};this.resubscribe=async()=>{if(!this.following)return;if(!this.following.connection.connected)return this.onDisconnected();this.subscriptions.abort();let{signal:t}=this.subscriptions=new AbortController,{connection:e,deviceId:i}=this.following,n=Te(`table-${i}`),r=await this.subscribeToTable(i,t);r==="table_gone"&&n&&(r=await this.subscribeToTable(n,t)),r==="table_gone"&&(this.others=await nt(e).catch(()=>[])),r&&!t.aborted&&this.report(r)};t.addController(this)}get trouble(){let{link:t,state:e,info:i,built_in:n}=this.table??{};return this.problem?this.problem:t!=="ok"?n?"starting":t:e&&i?void 0:"connecting"}request(t,e={}){let i=this.table?.device_id;return this.host.connection.sendMessagePromise({type:t,device_id:i,...e})}async sign(t){let e={type:"auth/sign_path",path:t};return(await this.host.connection.sendMessagePromise(e)).path}hostConnected(){this.attached=!0,this.host.requestUpdate(),document.addEventListener("visibilitychange",this.onVisibilityChange);let t=Date.now()-performance.now();this.watchdog=setInterval(()=>{let e=t;t=Date.now()-performance.now(),(this.problem==="no_table"||this.problem==="table_gone"||Math.abs(t-e)>1e3)&&this.resubscribe()},nn)}hostDisconnected(){this.attached=!1,document.removeEventListener("visibilitychange",this.onVisibilityChange),clearInterval(this.watchdog),this.unfollow()}hostUpdate(){let{connection:t,deviceId:e}=this.host;!t||!this.attached||t===this.following?.connection&&e===this.following.deviceId||(this.unfollow(),this.following={connection:t,deviceId:e},t.addEventListener("ready",this.resubscribe),t.addEventListener("disconnected",this.onDisconnected),this.resubscribe())}unfollow(){this.following?.connection.removeEventListener("ready",this.resubscribe),this.following?.connection.removeEventListener("disconnected",this.onDisconnected),this.following=void 0,this.subscriptions.abort()}report(t){this.problem=t;let{since:e,until:i=performance.now()}=this.clock;this.clock=this.trouble?{since:e,until:Math.max(e,i)}:{since:e},this.host.requestUpdate()}async subscribeToTable(t,e){try{await this.subscribe("card",t,e,i=>{i.device_id&&this.host.onRoomMessage&&this.subscribeToRoom(i.device_id,e),this.receive(i)});return}catch(i){return i.code==="unknown_table"?"table_gone":"no_table"}}subscribeToRoom(t,e){this.subscribe("room",t,e,i=>this.host.onRoomMessage?.(i)).catch(()=>{})}async subscribe(t,e,i,n){let r=await this.following.connection.subscribeMessage(a=>i.aborted||n(a),{type:`operation/${t}/subscribe`,device_id:e},{resubscribe:!1}),s=()=>i.reason==="disconnected"||r().catch(()=>{});i.aborted?s():i.addEventListener("abort",s)}receive({event:t,unloaded:e,age:i,...n}){if(t)return this.host.onGameEvent?.(t);if(e)return this.report("no_table");i!==void 0&&(this.clock={...this.clock,since:performance.now()-i*1e3}),this.table={...this.table,...n},this.host.onTableChange?.(),this.report()}};var se=class extends Q{constructor(){super(...arguments);this.language="en"}shouldUpdate(e){let{language:i}=this;return(e.has("language")||!this.texts)&&Ye(i).then(n=>{i===this.language&&(this.texts=n)}),!!this.texts}};h([y()],se.prototype,"language",2),h([I()],se.prototype,"texts",2);var ue=class extends se{constructor(){super(...arguments);this.feed=new st(this)}};h([y({attribute:!1})],ue.prototype,"connection",2),h([y({attribute:!1})],ue.prototype,"deviceId",2);var Ae=class extends se{setConfig(t){this.config=t}scheduleUpdate(){return this.language=this.hass?.language??"en",super.scheduleUpdate()}render(){let{texts:t}=this,e=Ft.map(i=>({value:i,label:t.say(`editor.layout.${i}`)}));return m`<ha-form
.hass=${this.hass}
.data=${{layout:"full",...this.config}}
.schema=${[{name:"layout",required:!0,selector:{select:{mode:"list",options:e}}},{name:"device_id",selector:{device:{filter:{integration:"operation"}}}}]}
.computeLabel=${({name:i})=>t.say(`editor.${i}`)}
.computeHelper=${({name:i})=>i==="device_id"?t.say("editor.device_id.hint"):""}
@value-changed=${i=>rt(this,"config-changed",{config:i.detail.value})}
></ha-form>`}};h([I()],Ae.prototype,"config",2),h([y({attribute:!1})],Ae.prototype,"hass",2);var rn="#eef3f8",sn="#8493a8",an="#4b2142",Lo=new Map([["broken_heart",[304,298,.62]],["butterflies",[182,388,.66]],["bread_basket",[298,390,.64]],["spare_ribs",[176,298,.62]],["wish_bone",[240,338,.56]],["funny_bone",[104,314,.56]],["writers_cramp",[382,280,.6]],["charley_horse",[176,496,.58]],["water_on_the_knee",[304,546,.54]],["ankle_bone",[167,596,.72]],["wrenched_ankle",[318,610,.52]],["adams_apple",[240,260,.54]],["brain_freeze",[240,76,.52]]]),ln=[414,440,.6];function cn(o){let t=[...Lo].filter(([e])=>!o.some(i=>i.id===e));return o.map(e=>[e,Lo.get(e.id)??t.shift()?.[1]])}var mn=2,at=o=>o==="target"||o==="missing",dn=([o,t])=>t<120?-90:(o<=240?-1:1)*(Math.abs(o-240)>120?25:70),pn=["#ff9db0","#8fd0ff","#fff","#b7e67e"],fn=([o,t])=>P`
<g transform="translate(${o} ${t}) rotate(${o*t%7*16-48})" fill=${pn[(o+t*3)%7%4]}>
<rect x="-28" y="-11" width="56" height="22" rx="11" stroke=${K} stroke-width="2.5" />
<rect x="-9" y="-7" width="18" height="14" rx="3" fill=${K} opacity=".2" />
<path d="M-19-3v.1m0 6v.1M19-3v.1m0 6v.1" stroke=${K} stroke-width="2.5" opacity=".5" />
</g>`;function No(o,t,e,i=!1){if(e==="mended")return fn(t);let[n,r,s]=t,a=at(e)&&!i;return P`<g class="cavity ${e}" data-ailment=${o.id}
transform="translate(${n} ${r}) scale(${a?s*1.25:s})">
${a?P`<circle class="halo" r="86" />`:""}
${at(e)?P`<circle class="spotlight" r=${i?60:70} />`:""}
${Ze(o,sn,15)}${Ze(o,rn,12.5)}${Ze(o,an,8)}
${e==="cured"?"":P`<g class="content">${Xe(o)}</g>`}
${a?P`<g transform="rotate(${dn(t)})">
<path class="pointer" d="M0-78L-30-112H-13V-142H13V-112H30Z" /></g>`:""}
</g>`}function ze({mood:o,label:t,ailments:e,present:i,target:n,missing:r=[],mended:s}){let a=d=>r.includes(d)?"missing":d===n?"target":i.includes(d)?"in":s?.(d)?"mended":"cured",l=cn(e).map(([d,p])=>({piece:d,spot:p,status:a(d.id)})),c=l.filter(({status:d})=>at(d));return m`<svg class="patient" viewBox="14 6 456 708" role="img" aria-label=${t}>
${go()}${bo()}
<g transform="translate(240 132)">${Qe(o)}</g>
${l.map(d=>d.spot&&!at(d.status)?No(d.piece,d.spot,d.status):"")}
${c.map(d=>No(d.piece,d.spot??ln,d.status,c.length>mn))}
</svg>`}function lt(o,t,e,i,n=""){let r=o.ailment(t);return m`<button
type="button"
title=${n?`${r} \xB7 ${n}`:r}
aria-pressed=${e}
@click=${()=>i(t.id)}
>
${D(t)}<bdi>${r}</bdi>
</button>`}var T=({game:o},t,e)=>({action:t,game:o?.id,...e}),ee=(o,t,e)=>T(o,t,{attempt:o.attempt?.number,...e}),he=(o,t,e)=>ee(o.state,t,A(o).free_choice?{ailment:e?.id}:{});function ct(o,t){let e=o.state.phase==="ready"?"fail":"touch";return he(o,pe(o.info,"buzz")?"buzz":e,t)}var Do=o=>o.undo?T(o,"undo",{call:o.undo.id}):ee(o,"undo");var mt=o=>m`<ol class="steps">
<li>${D({id:"butterflies",name:""})}${o.say("help.turn")}</li>
<li>${F("ouch")}${o.say("help.edge")}</li>
<li>${v("star")}${o.say("help.specialist")}</li>
<li>${F("happy")}${o.say("help.win")}</li>
</ol>`;var un=6,Ho=(o,t)=>[...new Set(typeof t=="number"?[...o,t]:o)].sort((e,i)=>e-i),pt=(o,t,e)=>Ho(t,e).map(i=>[i,o.seconds(i)]),Vt=o=>t=>o.say("lobby.stand_in",{number:t});function hn(o,t,e){let{forgiven_touches:i,time_limit:n,spoken_name:r}=t;return m`<div class="fair-play">
${re(o.say("fair.forgiven"),Ho([0,1,2,3,5],i).map(s=>[s,String(s)]),i,s=>e({forgiven_touches:s}))}
${re(o.say("fair.time_limit"),[["game",o.say("fair.as_game")],[null,o.say("no_limit")],...pt(o,[30,60,120],n)],n,s=>e({time_limit:s}))}
<label class="field">
${o.say("fair.spoken_name")}
<input
maxlength=${32}
.value=${r??""}
@change=${s=>e({spoken_name:ye(s).trim()||null})}
/>
</label>
</div>`}function gn({screen:o,draft:t,change:e,expanded:i,expand:n},r,s){let{texts:a,records:l,info:c}=o,{players:d}=t,p=Vt(a)(s+1),f=r.name.trim()||p,g=To(t,{...r,name:f},l),u=x=>e({players:d.map(L=>L===r?x:L)}),b=x=>r.name.trim()?e({settings:Po(t,f,x)}):u({...r,unclaimed:{...r.unclaimed,...x}}),k=()=>{!r.unclaimed||!r.name.trim()||(b(r.unclaimed),u({name:r.name}))},_=x=>{n(),e({players:x})},w=d.filter(x=>x!==r),E=()=>_([...w.slice(0,s-1),r,...w.slice(s-1)]),S=Ut(t,c).length>1;return m`<li>
<div class="player">
${q(s+1)}
<input
aria-label=${a.say("lobby.name",{number:s+1})}
placeholder=${p}
autocomplete="off"
.value=${xo(r.name)}
@input=${x=>u({...r,name:ye(x)})}
@change=${k}
/>
${et(a.say("little_one"),"little",it(g),f,x=>b(x?So:_o))}
<button
class="round"
title=${a.say("lobby.settings",{name:f})}
aria-label=${a.say("lobby.settings",{name:f})}
aria-expanded=${i===s}
@click=${()=>n(i===s?void 0:s)}
>
${v("sliders")}
</button>
<span class="arrange">
${s?H(a.say("lobby.move_up",{name:f}),"up",E):""}
${S?H(a.say("lobby.remove",{name:f}),"close",()=>_(w)):""}
</span>
</div>
${i===s?hn(a,g,b):""}
</li>`}function Go(o){let{screen:t,draft:e,change:i}=o,{texts:n,records:r,info:s}=t,{players:a}=e,{solo:l}=He(s,e.mode),c=Ut(e,s),d=a.findIndex(({name:u})=>!u.trim()),p=u=>{let b=a.filter(k=>k.name.trim()&&!tt(k.name,u));l?i({players:[{name:u},...b].slice(0,6)}):d<0?i({players:[...a,{name:u}]}):i({players:a.map((k,_)=>_===d?{name:u}:k)})},f=!l&&a.length<6,g=(l||f||d>=0?[...a,...r?.players??[]]:[]).map(({name:u})=>u).filter((u,b,k)=>u.trim()&&k.findIndex(_=>tt(_,u))===b).filter(u=>!c.some(b=>tt(b.name,u))).slice(0,un);return m`<section class="panel who">
<header>
<h2>${n.say("lobby.who")}</h2>
${f?R(n.say("lobby.add"),"plus",()=>i({players:[...a,{name:""}]})):""}
</header>
<ol class="players">
${c.map((u,b)=>gn(o,u,b))}
</ol>
${g.length?m`<div class="chips">${g.map(u=>R(u,"plus",()=>p(u),"quiet"))}</div>`:""}
${l||a.length<2?"":m`<label class="check">
<input
type="checkbox"
.checked=${e.first===null}
@change=${()=>i({first:e.first===null?1:null})}
/>
${n.say("lobby.draw_first")}
</label>`}
<p class="hint">${v("little")}${n.say("help.little_one")}</p>
<div class="spare">
<div>
<h3>${n.say("dialog.help")}</h3>
${mt(n)}
</div>
</div>
</section>`}var bn=["easy","normal","hard"],ve=class extends Q{constructor(){super(...arguments);this.changes={};this.change=e=>this.changes={...this.changes,...e}}createRenderRoot(){return this}show(e){let{next_game:i}=this.screen.feed.table,{ailments:n,...r}=this.changes,s=Gt(this.screen.feed.table.info,e);this.changes={...r,edition:e,...e!==i.edition&&{ailments:Co(s)}}}willUpdate(e){let[i,n]=[e.get("screen")?.records,this.screen.records];i&&n&&i!==n&&(this.changes=Oo(this.changes,i,n));let r=e.get("screen")?.info;r&&r!==this.screen.info&&(this.changes=zo(this.changes,r,this.screen.info))}render(){let{screen:e,change:i,expanded:n}=this,{texts:r,state:s,info:a,feed:l}=e,c=Mo(l.table.next_game,s,a,this.changes),d=Gt(a,c.edition),p=Eo(c,a,Vt(r)),f=Ro(p,c.ailments),g=T(s,"start",Ao(c,a,p)),u=d.ailments.filter(k=>k.default||c.ailments.includes(k.id)),b=r.say("patient",{count:c.ailments.length});return m`<div class="form">
${Go({screen:e,draft:c,change:i,expanded:n,expand:k=>this.expanded=k})}
${this.rules(c)}
<div class="column">
<div class="stage">
${ze({mood:"calm",label:b,ailments:u,present:c.ailments})}
</div>
${this.pieces(c,d)}
</div>
</div>
<footer>
<p role="status">${f?r.say(`lobby.${f}`,{count:32}):""}</p>
${G(e)}
${Io(c,s,a)?M(e,r.say("rematch"),"rematch",T(s,"rematch"),{look:"big"}):""}
${M(e,r.say("lobby.start"),"play",g,{look:"big primary",enabled:!f})}
</footer>`}rules(e){let{change:i}=this,{texts:n,info:r}=this.screen;return m`<section class="panel rules">
<h2>${n.say("lobby.how")}</h2>
${re(n.say("lobby.played_on"),[["screen",n.say("played_on.screen"),"screen"],["toy",n.say("played_on.toy"),"tweezers"]],e.played_on,s=>i({played_on:s}),"tiles")}
${re(n.say("lobby.mode"),r.modes.map(({id:s,icon:a})=>[s,n.mode(s),mo(a)]),e.mode,s=>i({mode:s}),"tiles")}
<p class="hint">${n.say(`mode.${e.mode}.hint`)}</p>
${He(r,e.mode).team?re(n.say("lobby.difficulty"),bn.map(s=>[s,n.say(`difficulty.${s}`)]),e.difficulty,s=>i({difficulty:s})):""}
${this.clock(e)}
${re(n.say("lobby.handover"),[...pt(n,[5,10],e.handover),[null,n.say("lobby.handover.manual")]],e.handover,s=>i({handover:s}))}
</section>`}clock({mode:e,time_limit:i}){let{texts:n,info:r}=this.screen,{run_seconds:s}=He(r,e),a=pt(n,[30,60,120],i);return re(n.say(s?"lobby.run_time":"lobby.time_limit"),s?a:[[null,n.say("no_limit")],...a],i??s,l=>this.change({time_limit:l}))}pieces({ailments:e},i){let{texts:n,info:r,admin:s,open:a}=this.screen,l=d=>this.show(ye(d)),c=d=>this.change({edition:i.id,ailments:i.ailments.map(({id:p})=>p).filter(p=>e.includes(p)!==(p===d))});return m`<section class="panel box">
<header>
<h2>${n.say("lobby.pieces")}</h2>
<select aria-label=${n.say("lobby.edition")} @change=${l}>
${r.editions.map(d=>m`<option value=${d.id} .selected=${d===i}>${n.edition(d)}</option>`)}
</select>
${s?H(n.say("editions.open"),"pencil",()=>a("editions")):""}
</header>
<div class="picker">
${i.ailments.map(d=>lt(n,d,e.includes(d.id),c,n.money(d.fee,i.currency)))}
</div>
</section>`}};h([y({attribute:!1})],ve.prototype,"screen",2),h([I()],ve.prototype,"changes",2),h([I()],ve.prototype,"expanded",2);var Uo="operation";var Fo,Ge=()=>clearInterval(Fo);async function yn(o){if(document.hidden||!o.connected)return!1;let[t,e]=await Promise.all([o.sendMessagePromise({type:"get_config"}),o.sendMessagePromise({type:"get_panels"})]);return t.state!=="NOT_RUNNING"&&Uo in e}function jo(o){let t=0;Ge(),Fo=setInterval(async()=>{if(location.pathname.split("/")[1]!==Uo)return Ge();if(t>=3)return Ge(),location.reload();t=await yn(o).catch(()=>!1)?t+1:0},1500)}var ae=class extends se{constructor(){super(...arguments);this.narrow=!1;this.chosen=Te("table")}connectedCallback(){super.connectedCallback(),Ge()}disconnectedCallback(){super.disconnectedCallback(),this.hass&&jo(this.hass.connection)}scheduleUpdate(){return this.language=this.hass?.language??"en",super.scheduleUpdate()}willUpdate(e){let i=e.get("hass");this.hass&&(!this.hasUpdated||i&&i.devices!==this.hass.devices)&&nt(this.hass.connection).then(n=>this.tables=n,()=>this.tables??=[])}render(){let{hass:e,tables:i}=this;if(!e||!i)return"";let n=i.find(({device_id:r})=>r===this.chosen)??i[0];return m`<operation-theatre
.connection=${e.connection}
.language=${e.language}
.admin=${e.user?.is_admin??!1}
.deviceId=${n?.device_id}
.menuButton=${this.narrow||e.dockedSidebar==="always_hidden"}
>${i.length>1?this.tableChoice(i,n):""}</operation-theatre>`}tableChoice(e,i){let n=r=>Pe("table",this.chosen=ye(r));return m`<select slot="title" aria-label=${this.texts.say("editor.device_id")} @change=${n}>
${e.map(r=>m`<option value=${r.device_id} .selected=${r===i}>${r.name}</option>`)}
</select>`}};ae.styles=Ce`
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
`,h([y({attribute:!1})],ae.prototype,"hass",2),h([y({type:Boolean})],ae.prototype,"narrow",2),h([I()],ae.prototype,"tables",2),h([I()],ae.prototype,"chosen",2);var Ie=$(`svg{stroke-linecap:round;stroke-linejoin:round}.patient{display:block;width:100%;height:100%;overflow:visible}.pillow{fill:color-mix(in srgb,#fff 90%,var(--surface));stroke:#2bb3a666;stroke-width:4}.cavity{--mark: #ffd93b}.cavity.missing{--mark: #ff5a4f}.halo{fill:var(--mark);opacity:.45;animation:breathe 1.1s ease-in-out 110 alternate}.spotlight{fill:#fffbe0;stroke:var(--mark);stroke-width:9}.pointer{fill:var(--mark);stroke:#43283c;stroke-width:5;animation:point .7s ease-in-out 170 alternate}.missing .content{opacity:.5}.patient .eyes{animation:blink 5s 24}.head.ouch{animation:wince .5s ease-out}.head.happy{animation:nod .9s ease-in-out 2}.snore{animation:point 1.8s ease-in-out 66 alternate}@keyframes breathe{to{scale:1.2;opacity:.25}}@keyframes point{to{translate:0 -12px}}@keyframes blink{0%,95%,to{scale:1 1}97.5%{scale:1 .1}}@keyframes wince{25%{rotate:-5deg}65%{rotate:4deg}}@keyframes nod{50%{rotate:4deg}}
`);var ft=$(`:host{display:block;--page: var(--primary-background-color, #fafafa);--surface: var(--card-background-color, #fff);--text: var(--primary-text-color, #212121);--muted: color-mix(in srgb, var(--text) 70%, var(--surface));--tint: color-mix(in srgb, var(--text) 6%, var(--surface));--line: color-mix(in srgb, var(--text) 15%, var(--surface));--accent: #0b7f76;--accent-tint: color-mix(in srgb, #2bb3a6 20%, var(--surface));--good: #17833f;--bad: #d4302a;--gold: #ffd24a;--on-gold: #4a3200;--seat: var(--accent);--shadow: 0 0 0 1px color-mix(in srgb, var(--text) 8%, transparent), 0 .1em .5em #00000014;color:var(--text);font-family:ui-rounded,var(--ha-font-family-body, Roboto),sans-serif;line-height:1.25}*{box-sizing:border-box;min-width:0}h1,h2,h3,p,ol,ul{margin:0;padding:0;list-style:none;overflow-wrap:break-word}h1,h2,h3,b{font-weight:900}h2{font-size:1.2em}h3{font-size:1em}.hint{color:var(--muted);font-size:.88em}.name{overflow:hidden;font-weight:700;text-overflow:ellipsis;white-space:nowrap}.name.long{font-size:.8em;line-height:1.1;overflow-wrap:anywhere;white-space:normal}.icon,.piece,.badge{flex:none;width:1.35em;height:1.35em;vertical-align:middle}.icon{fill:none;stroke:currentColor;stroke-width:2.2}.icon-crown{fill:var(--gold);stroke:#b97d00;stroke-width:1.6}.badge{width:2.2em;height:2.2em;fill:var(--seat)}.badge path{fill:#fff;fill-rule:evenodd;stroke:#fff;stroke-width:1.6}.portrait{flex:none;overflow:visible}.ring{flex:none}@media(prefers-reduced-motion:reduce){*{animation:none!important;transition:none!important}}
`);var ut=$(`button,input,select{color:inherit;font:inherit}button{padding:0;border:0;background:none;cursor:pointer;touch-action:manipulation}button:disabled{opacity:.4;cursor:default}[aria-disabled]{opacity:.55;cursor:default}:focus-visible,.choice label:has(:focus-visible){outline:.18em solid var(--text);outline-offset:.1em}input,select{height:2.7em;padding:0 .7em;border:1px solid var(--line);border-radius:.7em;background:var(--surface);text-overflow:ellipsis}input::placeholder{color:var(--muted);font-weight:400}.button,.round,.toggle,.choice label{display:inline-flex;align-items:center;justify-content:center;gap:.4em;min-height:2.7em;font-weight:700}.button{padding:.3em .9em;border-radius:.8em;background:var(--surface);box-shadow:inset 0 0 0 1px var(--line);transition:translate .08s,opacity .2s}.button:enabled:active{translate:0 .1em}.button.primary,.button.seat,.button.good,.button.bad{--fill: var(--accent);background:var(--fill);color:#fff;box-shadow:inset 0 -.2em #00000038;padding-bottom:.45em}.button.seat{--fill: var(--seat)}.button.good{--fill: var(--good)}.button.bad{--fill: var(--bad)}.button.big{font-size:1.3em;font-weight:900;line-height:1.1}.big .icon{stroke-width:2.8}.big .icon-play,.big .icon-bolt{fill:currentColor;stroke-width:1.5}.round{flex:none;width:2.7em;border-radius:50%}.round[aria-pressed=false]{color:var(--muted)}.round[aria-expanded=true]{background:var(--accent-tint)}@media(hover:hover){.round:hover{background:var(--line)}.button:enabled:hover{filter:brightness(.96)}}.toggle{flex:none;padding:0 .65em;border-radius:1.4em;background:var(--tint);color:var(--muted)}.toggle[aria-pressed=true]{background:var(--gold);color:var(--on-gold)}.toggle[aria-pressed=true] .icon{fill:#fff3d6}fieldset{margin:0;padding:0;border:0}legend,.field{padding:0 0 .3em;color:var(--muted);font-size:.88em;font-weight:700}.field{display:grid;gap:.3em}.field input{color:var(--text)}.choice div{display:flex;gap:.3em}.choice label{position:relative;flex:auto;padding:.2em .4em;border-radius:.7em;background:var(--tint);font-size:.94em;text-align:center}.choice label:has(:checked){background:var(--accent);color:#fff}.choice input{position:absolute;inset:0;width:100%;height:100%;margin:0;opacity:0;cursor:pointer}.tiles div{flex-wrap:wrap}.tiles label{flex-direction:column;gap:.15em;padding-block:.55em}.tiles .icon{font-size:1.25em}.check{display:flex;align-items:center;gap:.6em;min-height:2em}.check input{width:1.3em;height:1.3em;margin:0 .45em;accent-color:var(--accent)}.picker{display:grid;grid-template-columns:repeat(auto-fill,minmax(4.4em,1fr));gap:.3em}.picker button{display:flex;flex-direction:column;align-items:center;padding:.2em .15em;border-radius:.7em;background:var(--tint)}.picker [aria-pressed=true]{background:color-mix(in srgb,var(--seat) 22%,var(--surface));box-shadow:inset 0 0 0 .12em var(--seat)}.picker .piece{flex:none;width:2.1em;height:2.1em}.picker bdi{display:-webkit-box;overflow:hidden;max-width:100%;margin:auto;font-size:.72em;line-height:1.1;overflow-wrap:anywhere;-webkit-hyphens:auto;hyphens:auto;-webkit-box-orient:vertical;-webkit-line-clamp:2}.players{display:grid;gap:.4em}.player{display:flex;align-items:center;gap:.35em}.player input,.player .name{flex:1;width:0;font-weight:700}.inline{display:flex;flex-wrap:wrap;justify-content:end;gap:.5em}.inline input{flex:1 1 9em}.inline p{width:100%}
`);var te=(o,t)=>o?.ailments.find(e=>e.id===t),ge=(o,t)=>t.flatMap(e=>te(o,e)??[]),oe=({players:o,attempt:t})=>o.find(e=>e.seat===t?.seat),we=({texts:o,state:t},e)=>o.money(e,t.game?.currency??""),ht=(o,t)=>A(o).scoring==="money"?we(o,t):o.texts.say("pieces",{count:t});var qt=(o,{trouble:t,others:e,standIn:i})=>(t==="table_gone"?e:[]).map(n=>R(o.say("trouble.show",{name:n.name}),"play",()=>i(n),"primary")),Vo=(o,t,e=t.trouble)=>e&&m`<div class="trouble ${e}" role="alert">
<div>
${F("asleep")}
<h2>${o.say(`trouble.${e}`)}</h2>
${e==="connecting"?"":m`<p>${o.say(`trouble.${e}.hint`)}</p>`}
${qt(o,t)}
</div>
</div>`;function qo({texts:o,state:t}){let e=t.notices.map(({code:i,ailment:n})=>{let r=te(t.game,n);return o.say(`notice.${i}`,{ailment:r?o.ailment(r):n??""})});return m`<div class="notices" role="status">
${e.filter(Boolean).map(i=>m`<p>${v("warning")}${i}</p>`)}
</div>`}var Wo=$(`.scoreboard{display:flex;flex-direction:column;gap:.7em;height:100%;padding:1em;overflow:auto}.scoreboard>*{flex:none}.scoreboard>.scores{flex:0 1 auto;grid-auto-rows:max-content;min-height:3em;overflow:auto}header{display:flex;align-items:center;gap:.8em}header>svg{width:3.6em;height:3.2em}header>.portrait{scale:1.25}header div{flex:1}.ring{width:3.2em}.scores [aria-current=false]{background:var(--tint);box-shadow:none}
`);var gt=$(`.scores{display:grid;gap:.35em}.scores li{display:grid;grid-template-columns:auto 1fr auto;align-items:center;column-gap:.5em;padding:.4em .7em .4em .45em;border-radius:.9em;background:var(--surface);box-shadow:var(--shadow)}.scores [aria-current=true]{background:color-mix(in srgb,var(--seat) 16%,var(--surface));box-shadow:inset 0 0 0 .15em var(--seat)}.scores li:has(.cards) .badge{grid-row:span 2}.score{display:flex;align-items:center;gap:.2em;font-weight:900;white-space:nowrap}.cards{display:flex;flex-wrap:wrap;grid-column:2 / -1;gap:.15em;margin-top:.15em}.cards .piece{width:1.55em;height:1.55em;padding:.08em;border-radius:.3em;background:#ffeeb3}.vitals{--sign: #4be39b;--beat: 1.1s;display:grid;grid-template-columns:1fr auto;align-items:center;gap:.3em .7em;padding:.6em .8em;border:.2em solid #3c5566;border-radius:1em;background:#0d202b;color:var(--sign);font-weight:900}.vitals.weak{--sign: var(--gold);--beat: .8s}.vitals.critical{--sign: #ff8077;--beat: .55s}.vitals operation-countdown{font-size:2em}.pulse{width:100%;height:2.4em;-webkit-mask:linear-gradient(90deg,#0000,#000 40%);mask:linear-gradient(90deg,#0000,#000 40%)}.pulse path{fill:none;stroke:currentColor;stroke-width:2;animation:heartbeat var(--beat) linear 1200}.hearts{display:flex;flex-wrap:wrap;grid-column:1 / -1;align-items:center;gap:.1em;font-size:1.15em}.hearts .icon{display:block;stroke:#6c8494}.hearts .full .icon{fill:#ff5d73;stroke:#ff5d73}.calls h3{margin-bottom:.3em;color:var(--muted);font-size:.88em}.calls li{display:grid;grid-template-columns:auto 1fr auto;align-items:center;gap:.5em;width:100%;height:2.1em;font-size:.92em}.calls .name{display:block;line-height:1.1}.calls .what{color:var(--muted);font-size:.8em;font-weight:400}.calls .piece{font-size:1.25em}.verdict{display:flex;align-items:center;gap:.2em;color:var(--muted);font-weight:700;white-space:nowrap}.success .verdict{color:color-mix(in srgb,#1fae56 68%,var(--text))}.buzz .verdict,.time_up .verdict{color:color-mix(in srgb,#f0443c 72%,var(--text))}@keyframes heartbeat{to{translate:-60px}}
`);function bt(o){let t=o.querySelector('.scores [aria-current="true"]');if(!t)return;let e=t.parentElement,[i,n]=[t.getBoundingClientRect(),e.getBoundingClientRect()];e.scrollTop+=i.top-n.top-(n.height-i.height)/2}function vn(o,t,e){let{texts:i,state:n}=o,r=ge(n.game,t.specialist_cards),s=i.say("specialist_for",{ailments:i.list(r.map(l=>i.ailment(l)))}),a=t.seat===n.attempt?.seat;return m`<li style=${me(t.seat)} aria-current=${a}>
${q(t.seat)} ${de(t.name)}
<span class="score">${e?v("crown"):""}${ht(o,t.score)}</span>
${r.length?m`<span class="cards" role="img" aria-label=${s} title=${s}>
${r.map(D)}
</span>`:""}
</li>`}function yt(o){let{players:t}=o.state,e=Math.max(1,...t.map(n=>n.score)),i=!A(o).team&&t.length>1;return m`<ul class="scores of-${t.length}" aria-label=${o.texts.say("scores")}>
${t.map(n=>vn(o,n,i&&n.score===e))}
</ul>`}var wn="h14l3-4 3 4h5l3 5 4-20 4 24 3-9h6q4-7 8 0h7",Ko=12;function vt({texts:o,state:{team:t},clock:e}){if(!t)return"";let{buzzes_allowed:i,buzzes_left:n}=t,r=Math.min(n/i,t.remaining/t.time_limit),s=Array.from({length:i>Ko?1:i},(a,l)=>m`<span class=${l<n?"full":""}>${v("heart")}</span>`);return m`<section
class="vitals ${r<=.25?"critical":r<=.5?"weak":""}"
aria-label=${o.say("vitals")}
>
<svg class="pulse" viewBox="0 0 600 32" preserveAspectRatio="xMinYMid slice" aria-hidden="true">
<path d="M0 20${wn.repeat(11)}" />
</svg>
<operation-countdown
.remaining=${t.remaining}
.clock=${e}
.running=${t.ends_at!==null}
></operation-countdown>
<div class="hearts" role="img" aria-label=${o.say("buzzes_left",{count:n})}>
${s}${i>Ko?n:""}
</div>
</section>`}var xn={success:"check",buzz:"bolt",time_up:"clock",skipped:"skip",retired:"close"};function $n(o,t){let{texts:e,state:i}=o,n=te(i.game,t.ailment),r=n?e.ailment(n):"",s=t.fee===null?e.say("got_it"):we(o,t.fee),a=e.say(`call.${t.type}`,{fee:s});return m`<li class=${t.type}>
${n?D(n):v("tweezers")}
<span>
${t.type==="retired"?"":m`<bdi class="name">${t.player}</bdi>`}
<bdi class="name what" title=${r}>${r}</bdi>
</span>
<span class="verdict">${v(xn[t.type]??"flag")}${a}</span>
</li>`}var wt=o=>m`<section class="calls">
<h3>${o.texts.say("calls")}</h3>
${o.state.calls.length?m`<ol>
${[...o.state.calls].reverse().map(t=>$n(o,t))}
</ol>`:m`<p class="hint">${o.texts.say("calls.none")}</p>`}
</section>`;var Wt=16,kn=160;function Sn(o,t){let e=Math.max(1,Math.min(...t)),i=Math.max(4,Math.max(...t)/e);for(let r=1;r<Wt;r*=2)i=Math.sqrt(i);let n=0;for(let r=e*Math.sqrt(i);n<Wt&&o>r;r*=i)n++;return n/Wt}function Yo({game:o,players:t,attempt:e},i,n=o.ailments.map(({fee:r})=>r)){let{seat:r,practice:s,twist:a}=e,l=e.ailment&&e.fee||i.fee,c=t.find(d=>d.seat===r)?.width??100;return{seed:po(`${o.course_seed??o.id} ${i.id} ${l}`),kind:i.kind,level:s?0:Sn(l,n),width:s?Math.max(c,kn):c,twist:a,practice:s}}function Xo(o,t,{mood:e,watching:i,run:n}){let{texts:r,state:s,info:a,send:l}=o,[c,d]=[s.game,s.attempt],f=(a.editions.find(({id:u})=>u===c.edition)??c).ailments.map(({fee:u})=>u),g=async u=>!!await l(u==="touch"?ct(o,t):he(o,"succeed",t));return Re(`${d.number} ${t.id}`,m`<operation-tweezers
.plan=${Yo(s,t,f)}
.ailment=${t}
.mood=${e}
.label=${r.say("tweezers",{ailment:r.ailment(t)})}
.forgiving=${d.forgiven_left>0}
.report=${i||n?void 0:g}
.run=${n}
></operation-tweezers>`)}function _n(o){let{texts:t,state:e}=o;if(e.paused!=="conferring"){if(e.paused)return M(o,t.say("resume"),"play",T(e,"resume"),{look:"big primary"});if(e.phase==="ready")return M(o,t.say("begin"),"play",ee(e,"begin"),{look:"big seat"});if(!(e.phase!=="setup"&&e.phase!=="replace"))return M(o,t.say("pieces_in"),"check",ee(e,"pieces_in"),{look:"big"})}}function Cn(o){let{texts:t,state:e,target:i}=o,{game:n,attempt:r,phase:s,paused:a}=e;if(n?.played_on!=="toy"||!r||a)return[];let l=s==="ready"&&r.by_hand&&r.touch_by_hand;if(!l&&s!=="operating"&&s!=="settling")return[];let c=p=>({look:`big ${l?`early-${p}`:p}`,wary:l}),d={...ct(o,i),forgiven_left:r.forgiven_left};return[r.by_hand&&M(o,t.say("got_it"),"check",he(o,"succeed",i),c("good")),r.touch_by_hand&&M(o,t.say("buzz"),"bolt",d,c("bad"))].filter(Boolean)}function Zo(o){let[t,e]=[_n(o),Cn(o)];return m`${G(o,i=>i!=="undo"&&i!=="pause")}
${t?m`<div class="actions">${t}</div>`:""}
${e.length?m`<div class="actions">${e}</div>`:""}`}function Mn({texts:o,state:t,target:e},i){return i?m`<div class="picker" role="group" aria-label=${o.say("choose_piece")}>
${ge(t.game,t.remaining).map(n=>lt(o,n,n.id===e?.id,i))}
</div>`:""}function Tn(o){let{texts:t,state:e,records:i,target:n}=o,{attempt:r,game:s}=e,a=s.guest?void 0:ot(i,oe(e)?.name??""),{buzz_seconds:l}=A(o),c=a?.ailments.find(({id:p})=>p===n?.id)?.best_times[s.played_on],d=r?.forgiven_left;return m`<div class="facts">
${n&&A(o).scoring==="money"?m`<span class="fee">${we(o,r?.ailment&&r.fee||n.fee)}</span>`:""}
${d?m`<span class="fact">${v("shield")}${t.say("forgiven_left",{count:d})}</span>`:""}
${l?m`<span class="fact">${v("clock")}${t.say("buzz_costs",{count:l})}</span>`:""}
${c?m`<span class="fact best"
>${v("clock")}${t.say("best_time",{time:t.seconds(c)})}</span
>`:""}
</div>`}function Qo(o,t){let{texts:e,state:i,target:n}=o,r=oe(i);if(!r||i.phase==="setup"||i.phase==="replace")return m`<section class="turn">
<header>
${v("tweezers")}
<h2>${e.say(i.phase==="setup"?"setup.title":"replace.title")}</h2>
</header>
<div class="needed">${ge(i.game,i.missing).map(D)}</div>
</section>`;let{role:s}=i.attempt;return m`<section class="turn ${s}">
<header>
${q(r.seat)}
<div>
<small>${s==="specialist"?v("star"):""}${e.say(`role.${s}`)}</small>
<h2 class=${r.name.length>14?"long":""}><bdi>${r.name}</bdi></h2>
</div>
</header>
<div class="operation">
<div class="plate">${n?D(n):v("tweezers")}</div>
<div class="about">
<small>${n?e.say(`kind.${n.kind}`):""}</small>
<h3>${n?e.ailment(n):e.say("any_piece")}</h3>
${Tn(o)}
</div>
</div>
${Mn(o,t)}
</section>`}function Pn({handover:o,game:t,players:e}){return o?.waits_for==="tweezers"?"prompt.tweezers":o?.reason==="nobody_playing"||o?.reason==="piece_back"?`prompt.${o.reason}`:o?.waits_for==="begin"?"prompt.manual":t?.played_on==="screen"||e.length===1?"prompt.get_ready":"prompt.pass"}function En({game:o,attempt:t},e){return o?.played_on==="screen"?`prompt.screen.${e?.kind??"remove"}`:t?.by_hand||t?.touch_by_hand?"prompt.by_hand":"prompt.operating"}function Kt({texts:o,state:t,target:e}){let{phase:i,paused:n,game:r,missing:s}=t;if(n)return o.say(`prompt.paused.${n}`)||o.say("prompt.paused.referee");if(i==="ready")return o.say(Pn(t),{name:oe(t)?.name??""});if(i==="operating")return o.say(En(t,e));if(i==="settling")return o.say("prompt.settling");let a=o.list(ge(r,s).map(c=>o.ailment(c))),l=s.length;return o.say(l>3?"prompt.missing_many":"prompt.missing",{count:l,ailments:a})}function Yt({texts:o,state:t,clock:e}){let{timer:i,handover:n,game:r,paused:s}=t,a=n?.waits_for==="countdown"&&!s?n.remaining:null;return a===null&&!i?"":m`<operation-countdown
class="ring"
aria-label=${o.say(a===null?"time_left":"starts_in")}
.remaining=${a??i.remaining}
.total=${a===null?i.limit:Math.max(a,r?.handover??0,1)}
.clock=${e}
.running=${a!==null||i.ends_at!==null}
.gentle=${a!==null}
></operation-countdown>`}var Jo=o=>m`<section class="prompt">
${Yt(o)}
<p>${Kt(o)}</p>
</section>`;function ei({paused:o,phase:t},e){return o?"asleep":e?.mood??(t==="operating"||t==="settling"?"worried":"calm")}function Rn(o,t){let{texts:e,state:i,target:n}=o,{game:r,phase:s,paused:a,remaining:l,missing:c}=i;return r.played_on==="screen"&&s==="operating"&&!a&&n?Xo(o,n,{mood:ei(i,t.moment)}):ze({mood:ei(i,t.moment),label:e.say("patient",{count:V(i)}),ailments:r.ailments,present:s==="settling"?l.filter(d=>d!==n?.id):l,target:c.length||a||s==="settling"?null:n?.id,missing:c})}function Xt(o,{text:t,event:e}){let i=t==="moment.success"&&A(o).scoring!=="money",n={name:e.player??"",fee:we(o,e.fee??0)};return o.texts.say(i?"moment.got_it":t,n)}var An={good:"check",bad:"bolt",mild:"shield"},zn=(o,t)=>t&&m`<div class="callout ${t.tone}">
${v(t.event.type==="time_up"?"clock":An[t.tone])}
<span>${Xt(o,t)}</span>
</div>`,Zt=o=>M(o,o.texts.say("undo"),"undo",Do(o.state),{enabled:o.state.can_undo});function ti(o,t){let{texts:e,state:i,open:n}=o,r=i.game.ailments.length-i.game.retired.length,s=i.missing.length?void 0:i.attempt?.seat;return m`<div class="play" style=${s?me(s):""}>
<div class="column">${Qo(o,t.choose)}${Jo(o)}${Zo(o)}</div>
<div class="stage ${t.moment?.tone??""}">${Rn(o,t)}${zn(o,t.moment)}</div>
<div class="column">
${vt(o)}${yt(o)}
<label class="progress">
${e.say("operations_left",{count:V(i)})}
<progress max=${r} value=${r-V(i)}></progress>
</label>
${wt(o)} ${G(o,a=>a==="undo"||a==="pause")}
<div class="referee">
${Zt(o)}
${M(o,e.say("pause"),"pause",T(i,"pause"),{enabled:!i.paused})}
${R(e.say("referee"),"whistle",()=>n("referee"))}
</div>
</div>
</div>`}var In=Array.from({length:44},(o,t)=>`left:${t*37%100}%;--hue:${t*47};--fall:${3+t*7%5/2}s;--wait:${t*13%22/7}s`),oi=o=>o.game.ailments.length-V(o)-o.game.retired.length,Ue=o=>oi(o)&&!(o.team&&V(o))?o.players.filter(({seat:t})=>o.winners.includes(t)):[],Qt=o=>Ue(o).length?"happy":o.team?.outcome==="lost"?"dizzy":"calm";function Fe({texts:o,state:t}){let{team:e,players:i}=t,n=Ue(t).map(({name:r})=>r);if(e?.outcome==="lost")return o.say("finale.lost");if(!n.length)return o.say("finale.over");if(e)return o.say("finale.won");if(i.length===1){let r=V(t)&&t.ending!=="time_up";return o.say(r?"finale.over":"finale.solo",{name:n[0]})}return o.say("finale.winners",{count:n.length,names:o.list(n)})}function On(o){let{state:t,records:e}=o,{mode:i,played_on:n,edition:r,ailments:s,retired:a}=t.game;if(!A(o).solo||V(t)||t.game.guest)return;let l=s.map(({id:c})=>c).filter(c=>!a.includes(c));return ot(e,t.players[0].name)?.solo_bests.find(c=>c.mode===i&&c.played_on===n&&c.edition===r&&[...c.ailments].sort().join()===l.sort().join())}function Bn(o){let{texts:t,state:e}=o,{team:i}=e;if(i?.outcome==="lost")return t.say(i.buzzes_left?"finale.no_time":"finale.no_buzzes");if(i&&Ue(e).length)return t.say("buzzes_left",{count:i.buzzes_left});let n=On(o),r=t.say("finale.cured",{count:oi(e)});return n?`${r} \xB7 ${t.say("best_time",{time:t.seconds(n.seconds)})}`:r}function Ln(o,t){let{players:e,team:i}=o.state,n=Ue(o.state),r=Math.max(1,...e.map(({score:c})=>c)),s=1+e.filter(({score:c})=>c>t.score).length,a=n.includes(t),l=i||!n.length?v("heart"):e.length>1?s:v("star");return m`<li
class=${a?"winner":""}
style="${me(t.seat)};--share:${i?.6:t.score/r}"
>
${a?v("crown"):""}${q(t.seat)} ${de(t.name)}
<div class="block"><b>${l}</b>${ht(o,t.score)}</div>
</li>`}function ii(o,t){let{texts:e,state:i}=o,n=Ue(i).length>0,r=Fe(o),s=[...i.players].sort((a,l)=>i.team?0:l.score-a.score);return m`<div class="finale">
<div class="stage ${n?"cheering":""}">
${ze({mood:Qt(i),label:e.say("patient",{count:V(i)}),ailments:i.game.ailments,present:V(i)?i.remaining:[],mended:a=>!i.game.retired.includes(a)})}
</div>
<section class="result">
<h2 class=${r.length>32?"long":""}>${r}</h2>
<p>${Bn(o)}</p>
<ol class="podium of-${s.length}" aria-label=${e.say("scores")}>
${s.map(a=>Ln(o,a))}
</ol>
${G(o)}
<div class="again">
${M(o,e.say("rematch"),"rematch",T(i,"rematch"),{look:"big primary",wary:!0})}
${R(e.say("new_game"),"plus",t)}${Zt(o)}
</div>
</section>
${n?m`<div class="confetti" aria-hidden="true">
${In.map(a=>m`<i style=${a}></i>`)}
</div>`:""}
</div>`}var je=class extends ue{render(){let{texts:t}=this,{table:e,trouble:i,clock:n}=this.feed,r=e?.link==="protocol_mismatch"?null:e?.state,s=r&&e?.info&&{texts:t,state:r,info:e.info,clock:n};return m`<div class="scoreboard" lang=${t.language} style=${me(r?.attempt?.seat??1)}>
<header>
${i?this.line(F("asleep"),t.say(`trouble.${i}`)):this.summary(s)}
${s?.state.game?Yt(s):""}
</header>
${qt(t,this.feed)}${s?.state.game?[vt(s),yt(s)]:""}
</div>`}updated(){bt(this.renderRoot)}line(t,e,i=this.feed.table?.name){return m`${t}
<div role="status">
<h2>${e}</h2>
<p class="hint">${i}</p>
</div>`}summary(t){let{texts:e,state:i}=t;if(!i.game)return this.line(F("calm"),e.say("no_game"));if(i.phase==="finished")return this.line(F(Qt(i)),Fe(t));if(i.paused)return this.line(F("asleep"),e.say("paused"));let n=oe(i);if(!n||i.phase==="setup")return this.line(F("calm"),e.say("setup.title"));let r=te(i.game,i.attempt.ailment);return this.line(r?D(r):F("worried"),`${e.say(`role.${i.attempt.role}`)} ${n.name}`,r?e.ailment(r):e.say("operations_left",{count:V(i)}))}};je.styles=[ft,Ie,ut,gt,Wo];var Jt=o=>A(o).free_choice&&!!o.state.attempt?.by_hand,xt=class{constructor(t){this.commands=t}target(t){let{game:e,attempt:i,remaining:n,calls:r}=t.state;if(i?.ailment||!Jt(t))return te(e,i?.ailment);if(A(t).scoring!=="money"&&e.played_on!=="screen")return;let s=[this.untold,r.at(-1)?.ailment,n[0]];return te(e,s.find(a=>a&&n.includes(a)))}async choose({state:t,info:e},i){pe(e,"choose")?await this.commands.send(ee(t,"choose",{ailment:i})):this.untold=i}confirm(t){let{state:e,info:i}=t,n=this.target(t);if(e.phase!=="operating"||e.paused||e.attempt?.ailment||!n)return;let r=`${e.game.id} ${e.attempt.number}`;r===this.toldFor||!pe(i,"choose")||(this.toldFor=r,this.commands.mention(ee(e,"choose",{ailment:n.id})))}};var ni=523,Nn=659,xe=784,$t=1047,Dn=1319,Hn={buzz:{wave:"sawtooth",volume:.16,notes:[[104,0,.6],[110,0,.6],[156,0,.6]]},oops:{wave:"triangle",volume:.3,notes:[[392,0,.12],[294,.1,.2]]},tick:{wave:"sine",volume:.2,notes:[[880,0,.1],[880,.25,.1]]},go:{wave:"sine",volume:.2,notes:[[xe,0,.1],[$t,.1,.2]]},sigh:{wave:"triangle",volume:.3,notes:[[392,0,.25],[349,.25,.25],[262,.5,.6]]},cheer:{wave:"triangle",volume:.25,notes:[[ni,0,.15],[Nn,.09,.15],[xe,.18,.15],[$t,.27,.45]]},fanfare:{wave:"triangle",volume:.2,notes:[[xe,.6,.13],[xe,.75,.13],[xe,.9,.13],[$t,1.05,.4],[xe,1.45,.15],[Dn,1.62,1],[$t,1.62,1],[xe,1.62,1],[ni,1.62,1]]}},$e,be=()=>Te("sound")!=="off";function ri(o){Pe("sound",o?"on":"off"),kt()}function kt(){be()&&($e??=new AudioContext).resume()}function Ve(o){if(!be()||($e??=new AudioContext,$e.state!=="running"))return;let{wave:t,volume:e,notes:i}=Hn[o];for(let[n,r,s]of i){let a=$e.currentTime+r,l=new GainNode($e,{gain:0});l.gain.setValueAtTime(0,a).linearRampToValueAtTime(e,a+.01).setValueAtTime(e,a+s*.6).linearRampToValueAtTime(0,a+s);let c=new OscillatorNode($e,{type:t,frequency:n});c.connect(l).connect($e.destination),c.start(a),c.stop(a+s)}}var si=3e3,St=[];function ai(o){Ve(o?"oops":"buzz"),navigator.vibrate?.(o?40:300);let t=performance.now();St=[...St.filter(e=>t-e.at<si),{type:o?"touch_forgiven":"buzz",at:t}]}function li({type:o}){let t=St.findIndex(e=>e.type===o&&performance.now()-e.at<si);return t>=0&&St.splice(t,1),t>=0}var Gn={buzz:{tune:"buzz",callout:{text:"moment.buzz",mood:"ouch",tone:"bad"}},touch_forgiven:{tune:"oops",callout:{text:"moment.forgiven",mood:"worried",tone:"mild"}},time_up:{tune:"sigh",callout:{text:"moment.time_up",mood:"dizzy",tone:"bad"}},success:{tune:"cheer",callout:{text:"moment.success",mood:"happy",tone:"good"}},run_restarted:{callout:{text:"moment.restart",mood:"ouch",tone:"bad"}},attempt_started:{tune:"go"},time_warning:{tune:"tick"}},Un=2200,Fn=6e3,ci=400,_t=class{constructor(t){this.host=t;this.changedAt=-1/0}react(t){let{tune:e,callout:i}=Gn[t.type]??{},n=performance.now()-this.changedAt<ci;e&&!(e==="go"&&n)&&!li(t)&&Ve(e),i&&this.show({...i,event:t}),t.type==="game_over"&&Ve(t.winners?.length?"fanfare":"sigh"),t.type==="personal_best"&&this.celebrate(t),["undone","game_started","game_aborted"].includes(t.type)&&(this.show(void 0),this.celebrate(void 0))}show(t){clearTimeout(this.momentTimer);let e=this.changedAt+ci-performance.now();if(e>0){this.momentTimer=setTimeout(()=>this.show(t),e);return}(t??this.moment)&&(this.changedAt=performance.now()),this.moment=t,t&&(this.momentTimer=setTimeout(()=>this.show(void 0),Un)),this.host.requestUpdate()}celebrate(t){clearTimeout(this.bestTimer),this.personalBest=t,t&&(this.bestTimer=setTimeout(()=>this.celebrate(void 0),Fn)),this.host.requestUpdate()}};var ke;function mi({id:o,text:t,language:e},i){if(o===ke?.id)return;if(!be()||!window.speechSynthesis)return i();let n=new SpeechSynthesisUtterance(t);n.lang=e,n.onend=n.onerror=i,ke&&Ct(ke.id),ke={id:o,utterance:n},speechSynthesis.speak(n)}function Ct(o=ke?.id){ke&&o===ke.id&&speechSynthesis.cancel()}var Mt=class{constructor(t,e){this.host=t;this.feed=e;this.hasPlayed=!1;this.unanswered=new Set;this.dismissals=0;this.shown={};this.send=async t=>{let e=JSON.stringify(t);if(this.unanswered.has(e))return;this.unanswered.add(e),this.hasPlayed||="game"in t,this.dismiss();let{dismissals:i}=this;try{return await this.request(t)}catch(n){let{code:r,message:s}=n??{},a=typeof r=="string"?{order:t,code:r,message:s}:{order:t};i===this.dismissals&&(this.refusal=a),this.host.requestUpdate();return}finally{this.unanswered.delete(e)}};this.mention=t=>this.request(t).catch(()=>{});this.dismiss=()=>{this.dismissals++,this.refusal&&this.host.requestUpdate(),this.refusal=void 0}}enter(t){t!==this.shown.scene&&this.refusal===this.shown.refusal&&(this.refusal=void 0),this.shown={scene:t,refusal:this.refusal}}request({action:t,...e}){let{language:i}=this.host;return this.feed.request("operation/card/command",{action:t,arguments:e,language:i})}};function di({texts:o,feed:t,room:e,menuFor:i,open:n,flipSound:r}){let s=a=>{let l=e[a],c=()=>t.request("operation/room/set",{[a]:!l}).catch(()=>{});return!t.trouble&&typeof l=="boolean"?H(o.say(a),a,c,l):""};return m`<header class="bar">
${i?H(o.say("menu"),"menu",()=>rt(i,"hass-toggle-menu")):F("calm")}
<h1><slot name="title">${t.table?.name??"Operation"}</slot></h1>
${s("lights")}${s("voice")}
${H(o.say("sound"),"sound",r,be())}
${t.trouble?"":[H(o.say("dialog.fame"),"trophy",()=>n("fame")),H(o.say("dialog.help"),"help",()=>n("help"))]}
</header>`}function jn({texts:o,state:t,target:e}){let i=oe(t);return i?m`<p class="subject">
${q(i.seat)}${de(i.name)}
${e?m`${D(e)}<span>${o.ailment(e)}</span>`:""}
</p>`:""}function pi(o,t){let{texts:e,state:i,open:n}=o,r=i.attempt?.number!==t.screen.state.attempt?.number,s=r?t.screen:o,{solo:a,scoring:l}=A(o),c=!r&&!!i.attempt&&i.phase!=="setup"&&!$o(i),d={enabled:c,closes:!0};return m`${jn(s)}${r?m`<p class="hint" role="status">${e.say("referee.over")}</p>`:""}
<div class="menu">
${M(o,e.say("referee.succeed"),"check",he(s,"succeed",s.target),{...d,look:"good",enabled:c&&(!!s.target||l!=="money")})}
${M(o,e.say("referee.fail"),"bolt",he(s,"fail",s.target),{...d,look:"bad"})}
${a?"":[M(o,e.say("referee.skip"),"skip",ee(s.state,"skip"),d),R(e.say("dialog.players"),"people",()=>n("players"))]}
${R(e.say("dialog.retire"),"help",()=>n("retire"))}
${R(e.say("referee.end"),"flag",()=>n("end"))}
</div>
${G(o)}${wt(o)}`}function fi(o){let{texts:t,state:e}=o;return m`<p>${t.say("retire.hint")}</p>
<div class="menu pieces">
${ge(e.game,e.remaining).map(i=>M(o,t.ailment(i),D(i),T(e,"retire",{ailment:i.id}),{closes:!0}))}
</div>
${G(o)}`}function ui(o){let{texts:t,state:e,open:i}=o;return m`<div class="menu single">
${R(t.say("end.cancel"),"play",()=>i(),"primary")}
${M(o,t.say(`end.finish.${A(o).scoring}`),"trophy",T(e,"finish"))}
${M(o,t.say("end.abort"),"close",T(e,"abort"))}
</div>
${G(o)}`}var eo=({phase:o})=>["setup","ready","replace"].includes(o),hi=({texts:o,state:t})=>eo(t)?"":m`<p class="hint">${o.say("players.wait")}</p>`;function gi(o){let{texts:t,state:e,send:i,open:n,dismiss:r}=o,s=({seat:l,name:c,...d})=>m`<li class="player">
${q(l)}${de(c)}
${et(t.say("little_one"),"little",it(d),c,p=>i(T(e,"set_player",{player:{name:c,little_one:p}})))}
${e.players.length>1?H(t.say("players.leave",{name:c}),"close",()=>n("leave",c)):""}
</li>`,a=async l=>{l.preventDefault();let c=l.target,d=c.querySelector("input").value.trim();await i(T(e,"join",{player:{name:d}}))&&c.reset()};return m`${hi(o)}
<ul class="players">
${Bo(e.players,({name:l})=>l,s)}
</ul>
${e.players.length<6?m`<form class="inline" @submit=${a} @input=${r}>
<input required aria-label=${t.say("players.new")} placeholder=${t.say("players.new")} />
<button class="button primary" ?disabled=${!eo(e)}>
${v("plus")}${t.say("players.join")}
</button>
</form>`:""}
${G(o)}`}function bi(o,{about:t=""}){let{texts:e,state:i,send:n,open:r}=o,s=()=>r("players"),a=async()=>await n(T(i,"leave",{name:t}))&&s();return m`<p>${e.say("leave.ask",{name:t})}</p>
${hi(o)}
<div class="menu">
${R(e.say("leave.stay",{name:t}),"play",s,"primary")}
${R(e.say("players.leave",{name:t}),"close",a,"",eo(i))}
</div>
${G(o)}`}var Tt=class{constructor(t){this.G=t}disconnect(){this.G=void 0}reconnect(t){this.G=t}deref(){return this.G}},Pt=class{constructor(){this.Y=void 0,this.Z=void 0}get(){return this.Y}pause(){this.Y??=new Promise(t=>this.Z=t)}resume(){this.Z?.(),this.Y=this.Z=void 0}};var yi=o=>!wo(o)&&typeof o.then=="function",vi=1073741823,to=class extends ko{constructor(){super(...arguments),this._$Cwt=vi,this._$Cbt=[],this._$CK=new Tt(this),this._$CX=new Pt}render(...t){return t.find(e=>!yi(e))??Me}update(t,e){let i=this._$Cbt,n=i.length;this._$Cbt=e;let r=this._$CK,s=this._$CX;this.isConnected||this.disconnected();for(let a=0;a<e.length&&!(a>this._$Cwt);a++){let l=e[a];if(!yi(l))return this._$Cwt=a,l;a<n&&l===i[a]||(this._$Cwt=vi,n=0,Promise.resolve(l).then(async c=>{for(;s.get();)await s.get();let d=r.deref();if(d!==void 0){let p=d._$Cbt.indexOf(l);p>-1&&p<d._$Cwt&&(d._$Cwt=p,d.setValue(c))}}))}return Me}disconnected(){this._$CK.disconnect(),this._$CX.pause()}reconnected(){this._$CK.reconnect(this),this._$CX.resume()}},wi=Je(to);var Vn=({texts:o})=>m`<div class="inline">
<p role="alert">${o.say("error.not_loaded")}</p>
${R(o.say("reload"),"rematch",()=>location.reload(),"primary")}
</div>`;function oo(o){let t,e=n=>m`<style>
${t.styles}
</style>
${t.view(n)}`,i=async n=>(t=await o().catch(()=>{}),t?e(n):Vn(n));return n=>wi(t?e(n):i(n))}var Et={help:{view:({texts:o})=>mt(o)},fame:{view:oo(()=>import("./fame-JQXMGKRJ.js")),wide:!0},editions:{view:oo(()=>import("./editions-CWQNOURF.js")),wide:!0},referee:{view:pi,inGame:!0},retire:{view:fi,inGame:!0},end:{view:ui,inGame:!0},leave:{view:bi,inGame:!0},players:{view:gi,inGame:!0}};var qn=1e3,Rt=class{constructor(t,e,i,n){this.feed=e;this.commands=i;this.dialog=n;this.shown=!1;this.covered=!1;this.tell=()=>{let{shown:t,covered:e}=this.now(),i=this.feed.table?.state;i&&(e||this.covered)&&this.commands.mention(T(i,"confer",e?{}:{seconds:0})),t&&this.commands.mention({action:"present"}),this.shown=t,this.covered=e};t.addController(this)}hostConnected(){this.repeater=setInterval(this.tell,qn)}hostDisconnected(){clearInterval(this.repeater),clearTimeout(this.deadline)}hostUpdated(){let{shown:t,covered:e}=this.now();(t!==this.shown||e!==this.covered)&&this.tell(),clearTimeout(this.deadline);let{timer:i,team:n}=this.feed.table?.state??{},r=[i,n].flatMap(a=>a?.ends_at?a.remaining:[]),s=this.feed.clock.since+Math.min(...r)*1e3-performance.now();t&&r.length&&s>0&&(this.deadline=setTimeout(this.tell,s))}now(){let{state:t,info:e}=this.feed.table??{};if(!t||!e||this.feed.trouble||document.hidden||!Ee(t))return{shown:!1,covered:!1};let i=this.dialog(),n=!!(i&&(i.inGame||this.commands.hasPlayed))&&pe(e,"confer");return{shown:t.game.played_on==="screen"&&(n||!i)&&pe(e,"present"),covered:n}}};var xi=$(`.finale{position:relative;display:grid;grid-template:minmax(6em,1fr) auto / minmax(0,1fr);gap:1em;height:100%;padding:.3em 1em 1em;overflow:hidden auto}.cheering .patient{animation:hop .7s ease-in-out 6}.result{z-index:1;display:flex;flex-direction:column;justify-content:safe center;gap:.5em;text-align:center}.result h2{font-size:2.2em;line-height:1.05;text-wrap:balance;animation:pop .5s ease-out}.result h2.long{font-size:1.4em}.result>p{color:var(--muted);font-size:1.1em;font-weight:700}.podium{display:flex;align-items:end;justify-content:center;gap:.4em;margin:.4em 0 .8em;border-bottom:.25em solid var(--line);--rise: 3em}.podium:is(.of-5,.of-6){font-size:.78em}.podium li{display:grid;flex:0 1 8em;grid-template-columns:minmax(0,1fr);justify-items:center;gap:.15em}.podium .name{max-width:100%}.podium .icon-crown{margin-bottom:-.4em;font-size:1.9em;rotate:-8deg;z-index:1}.podium .winner .badge{font-size:1.4em}.block{width:100%;height:calc(3.8em + var(--share) * var(--rise));padding-top:.3em;border-radius:.8em .8em 0 0;background:var(--seat);box-shadow:inset 0 .25em #ffffff40;color:#fff;font-weight:700;overflow-wrap:normal;transform-origin:bottom;animation:rise .7s ease-out}.block b{display:block;font-size:1.7em}.again{display:grid;grid-template-columns:1fr 1fr;gap:.6em;width:min(100%,26em);margin-inline:auto}.again .big{grid-column:span 2}.confetti{position:absolute;inset:0;overflow:hidden;pointer-events:none}.confetti i{position:absolute;top:-1.5em;width:.6em;height:1em;border-radius:.15em;background:hsl(var(--hue) 90% 60%);animation:fall var(--fall) var(--wait) linear 3}.confetti i:nth-child(3n){height:.6em;border-radius:50%}@container theatre (aspect-ratio >= .9) and (width >= 600px){.finale{grid-template:minmax(0,1fr) / minmax(0,1fr) minmax(0,1.5fr);max-width:70em;margin:auto;gap:2em}}@container theatre (aspect-ratio >= .9) and (width >= 600px) and (height >= 520px){.result h2{font-size:3.6em}.result h2.long{font-size:2.2em}.podium{--rise: 6em;font-size:1.25em}.podium:is(.of-5,.of-6){font-size:1.05em}}@container theatre (height < 440px){.result{font-size:.85em}.podium{--rise: 1.2em;margin:0}}@keyframes hop{50%{rotate:2.5deg;scale:.96}}@keyframes rise{0%{scale:1 0}}@keyframes fall{to{translate:3em 105cqh;rotate:620deg}}
`);var $i=$(`.steps li{display:flex;align-items:center;gap:.9em;padding:.45em 0}.steps svg{width:5em;height:3.3em}.steps .icon{fill:var(--gold);stroke:#b97d00;stroke-width:1.2}
`);var ki=$(`operation-lobby{display:grid;grid-template:minmax(0,1fr) auto / minmax(0,1fr);height:100%}.form .stage{display:none}.form{display:grid;align-content:start;gap:.8em;padding:.3em .8em .8em;overflow:auto}.panel{display:flex;flex-direction:column;gap:.65em;padding:.9em;border-radius:1.2em;background:var(--surface);box-shadow:var(--shadow)}.who{container-type:inline-size}.who .round{width:2.3em;min-height:2.3em}.who .player{gap:.25em}.who .hint{display:flex;gap:.5em}.spare,.spare>div{display:none}@container (height < 15em){.spare li:nth-child(n+3){display:none}}@container (height >= 9em){.spare>div{display:block;padding:.7em .8em .4em;border-radius:.9em;background:var(--tint);font-size:.82em}.spare .steps li{gap:.5em;padding:.25em 0}.spare .steps svg{width:3.6em;height:2.5em}}.arrange{display:flex;flex:none;justify-content:end;width:4.6em;color:var(--muted)}@container (width < 28em){.who .toggle{flex-direction:column;gap:0;padding:0 .4em;border-radius:.7em}.who .toggle span{font-size:.72em;line-height:1}.who .round{width:2em}.arrange{width:4em}}.fair-play{display:grid;gap:.6em;margin:.5em 0;padding:.7em;border:1px solid var(--line);border-radius:.9em}.chips{display:flex;flex:none;flex-wrap:wrap;gap:.35em;font-size:.92em}.chips .quiet{max-width:11em;background:var(--accent-tint);box-shadow:none}.chips span{overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.who header .button{flex:0 1 auto;min-width:min-content;font-size:.92em}.panel header{display:flex;align-items:center;justify-content:space-between;gap:.6em}.box h2{flex:none}.box select{margin-left:auto;font-size:.92em}.box [aria-pressed=false] .piece{opacity:.35;filter:grayscale(1)}operation-lobby footer{display:flex;flex-wrap:wrap;gap:0 .6em;padding:.6em .8em .8em}operation-lobby footer p{width:100%;color:color-mix(in srgb,#f0443c 72%,var(--text));font-weight:700;line-height:1.8;text-align:center}operation-lobby footer .refusal{margin-bottom:.5em;color:#fff;line-height:1.25}operation-lobby footer .button{flex:auto;padding-inline:.5em}operation-lobby footer .primary{flex-grow:3}@container theatre (aspect-ratio >= .9) and (width >= 600px){operation-lobby{grid-template:minmax(9em,auto) minmax(9em,auto) min-content / minmax(0,1fr) minmax(0,1.5fr);gap:.8em;max-width:84em;margin:auto;padding:.3em 1em 1em}.form{display:contents}.form>.column{display:flex;flex-direction:column;grid-area:1 / 1 / -1;gap:.8em}.form .stage{display:block;flex:1}.panel{min-height:0;overflow:auto}.box{max-height:max(45%,12em)}.box .picker{gap:.2em}.spare{display:grid;flex:1;align-content:end;container-type:size}.rules{justify-content:space-between}.rules .tiles{display:flex;flex:1 0 auto;flex-direction:column}.rules .tiles div{flex:1}operation-lobby footer{grid-column:2 / -1;padding:0}}@container theatre (aspect-ratio >= .9) and (600px <= width < 740px){operation-lobby{grid-template:minmax(0,1fr) auto / minmax(0,1fr);gap:.5em;padding:0 .2em .7em}.form{display:grid;grid-template:max-content 1fr / 1fr 1fr;align-items:start}.form .panel{max-height:none;min-height:auto;overflow:visible}.form>.rules{grid-area:1 / 2 / span 2}.form>.column{grid-area:2 / 1}operation-lobby footer{grid-column:1;padding-inline:.8em}.form .stage,.who .spare{display:none}}@container theatre (aspect-ratio >= .9) and (width >= 740px){.who header{position:sticky;top:-.5em;z-index:1;background:var(--surface);box-shadow:0 -.5em var(--surface)}operation-lobby{grid-template:minmax(0,1fr) auto / minmax(0,.9fr) minmax(0,1.15fr) minmax(0,1.05fr)}}@container theatre (aspect-ratio >= .9) and (width >= 740px) and (height >= 590px){.tiles .icon{font-size:1.5em}.tiles div{display:grid;grid-template-columns:1fr 1fr}.tiles label:last-child:nth-child(odd){grid-column:span 2}.rules .tiles:has(label:nth-child(3)) label{flex-direction:row;gap:.4em}}
`);var Si=$(`.play{display:flex;flex-direction:column;gap:.5em;height:100%;padding:.2em .8em .7em;overflow:hidden auto}.play>.stage{flex:1;min-height:13em;transition:border-color .3s,box-shadow .3s}.stage.bad{border-color:#f0443c;box-shadow:0 0 1.2em #ff3b30b3}.stage.good{border-color:#2fbf68}.callout{position:absolute;inset:auto 0 3%;display:flex;align-items:center;gap:.4em;width:fit-content;max-width:94%;margin:auto;padding:.45em .9em;border:.14em solid #fff;border-radius:1.2em;background:var(--good);box-shadow:0 .2em .8em #0006;color:#fff;font-size:1.45em;font-weight:900;overflow-wrap:break-word;rotate:-2deg;pointer-events:none;animation:pop .3s ease-out}operation-tweezers+.callout{inset:1% 0 auto;font-size:1.15em}.callout.bad{background:var(--bad)}.callout.mild{background:var(--gold);color:var(--on-gold)}.referee{display:flex;gap:.4em}.referee .button{flex:auto;padding-inline:.3em;font-size:.92em}.progress{display:grid;gap:.3em;margin-top:.3em;color:var(--muted);font-size:.88em;font-weight:700}progress{width:100%;height:.6em;overflow:hidden;border:0;border-radius:1em;background:var(--line);appearance:none}::-webkit-progress-bar{background:none}::-webkit-progress-value{background:#2bb3a6}::-moz-progress-bar{background:#2bb3a6}@container theatre (aspect-ratio < .9) or (width < 600px){.play>.column{display:contents}.play>.column>*{flex:none}.play .calls,.progress,.fact.best{display:none}.play .vitals,.play .scores{order:-1}.play .prompt,.play .refusal,.actions,.referee{order:1}.play .scores{grid-template-columns:repeat(2,1fr);font-size:.88em}.play .of-1{grid-template-columns:1fr}.play .scores:is(.of-3,.of-5,.of-6){grid-template-columns:repeat(3,1fr);font-size:.8em}.play .scores li{column-gap:.3em;padding:.3em .4em}.play .scores .name{font-size:1em;white-space:nowrap}.play .scores .badge{font-size:.8em}.play .cards{font-size:.85em}.play :is(.of-3,.of-5,.of-6) li{grid-template-columns:auto 1fr}.play :is(.of-3,.of-5,.of-6) li .badge{grid-row:span 2}.play :is(.of-3,.of-5,.of-6) .cards{grid-column:1 / -1}.play .vitals{grid-template-columns:1fr auto auto;padding-block:.2em;font-size:.8em}.play .hearts{grid-column:auto}}@container theatre (aspect-ratio >= .9) and (width >= 600px){.play{display:grid;grid-template:minmax(0,1fr) / minmax(15em,1fr) minmax(0,1.55fr) minmax(13.5em,.9fr);gap:.9em;max-width:84em;margin:auto;padding:.3em 1em 1em}.play>.column{display:flex;flex-direction:column;gap:.6em}.play .scores{flex:0 1 auto;margin:-.4em;padding:.4em;overflow:auto}.play .calls{display:flex;flex:1 1 0;flex-direction:column;overflow:hidden;container-type:size}.play .calls ol{display:flex;flex:1;flex-flow:column wrap;min-height:0}.referee{margin-top:auto}.referee .button{flex-direction:column;gap:.1em;padding-block:.6em;font-size:.85em}}@container theatre (.9 <= aspect-ratio < 1.2) and (width >= 600px){.play{grid-template:auto minmax(0,1fr) / minmax(17em,1fr) 1.6fr;font-size:1.1em}.play>.stage{grid-area:1 / 2 / span 2}.play>.column:first-child{min-height:17.5em}.turn{flex:1 1 auto}.operation{margin-block:auto}.play .scores:is(.of-5,.of-6){font-size:.85em}.referee .button{flex-direction:row;gap:.4em}}@container (height < 3.6em){.play .calls>*{visibility:hidden}}@media(max-height:440px){.play .scores li{padding-block:.15em}.play .scores .badge{font-size:.85em}.play .scores:is(.of-5,.of-6) li .badge{grid-row:auto}.play .scores:is(.of-5,.of-6) .cards,.play .fact.best{display:none}.play .turn header,.play .operation{padding-block:.15em}.play .plate{width:3em}.play .about h3{font-size:1.05em}}
`);var _i=$(`.turn{display:flex;flex-direction:column;overflow:hidden;border-radius:1.2em;background:var(--surface);box-shadow:var(--shadow)}.turn.specialist{box-shadow:0 0 0 .25em var(--gold),var(--shadow)}.turn header{display:flex;flex:none;align-items:center;gap:.6em;padding:.4em .8em;background:var(--seat);color:#fff}.turn header .badge{width:2.8em;height:2.8em;fill:#fff}.turn header .badge path{fill:var(--seat);stroke:var(--seat)}.turn h2{font-size:1.5em;line-height:1.1}.turn h2.long{font-size:1em}.turn small{display:block;font-size:.85em;font-weight:700}.turn small .icon{margin:-.2em .2em 0 0;fill:var(--gold);stroke:none}.operation{display:flex;align-items:center;gap:.8em;min-height:0;padding:.5em .8em;overflow:hidden}.plate{flex:none;width:4.6em;aspect-ratio:1;border-radius:50%;background:color-mix(in srgb,var(--seat) 9%,#fff);color:var(--seat)}.plate svg{display:block;width:100%;height:100%;scale:.8}.about small{color:var(--muted)}.about h3{font-size:1.2em;line-height:1.1}.facts{display:flex;flex-wrap:wrap;align-items:center;gap:.2em .6em;margin-top:.3em}.fee{padding:.1em .65em;border-radius:1em;background:var(--gold);color:var(--on-gold);font-size:1.1em;font-weight:900}.fact{display:inline-flex;align-items:center;gap:.2em;color:var(--muted);font-size:.85em;font-weight:700}.turn .picker{display:flex;flex:none;overflow:auto;padding:.2em .6em .6em}.turn .picker button{flex:none;width:4.6em}.needed{display:flex;flex:1;flex-wrap:wrap;place-content:center;gap:.2em;padding:.3em;font-size:1.9em}.prompt{display:flex;align-items:center;justify-content:center;gap:.7em;min-height:3.4em;font-weight:700}.prompt .ring{width:3.4em}.actions{display:flex;flex:none;gap:.6em}.early-good .icon{color:var(--good)}.early-bad .icon{color:var(--bad)}.actions .button{flex:1;min-width:min-content;padding-inline:.4em}@container theatre (aspect-ratio >= .9) and (width >= 600px){.actions .button:not(:only-child){flex-direction:column;gap:0;font-size:1.1em}}@container theatre (aspect-ratio >= 1.2) and (width >= 600px){.turn,.operation{flex:1 1 auto}}@container theatre (aspect-ratio >= 1.2) and (width >= 600px) and (height >= 520px){.turn header{padding:.8em 1em}.turn header .badge{font-size:1.3em}.turn h2{font-size:2em}.turn header>h2,.turn h2.long{font-size:1.25em}.operation{flex-direction:column;justify-content:center;padding:1em;text-align:center}.plate{flex:0 1 11em;box-shadow:0 0 0 .5em color-mix(in srgb,var(--seat) 30%,transparent),0 0 0 1.1em color-mix(in srgb,var(--seat) 10%,transparent);margin:.8em 0 1em;width:auto;min-height:0}.about{max-width:100%}.about small{font-size:1em}.about h3{font-size:1.55em}.facts{justify-content:center;margin-top:.6em}.fee{font-size:1.6em}.turn .picker{flex-wrap:wrap;justify-content:center;max-height:10em}.needed{font-size:3em}.needed .piece:only-child{font-size:2.6em}.prompt{min-height:5em;font-size:1.08em}.prompt .ring{width:5em}.actions{height:5em}.actions .button{font-size:1.5em}.actions .button:not(:only-child){font-size:1.3em}}
`);var Ci=$(`.menu{display:grid;grid-template-columns:1fr 1fr;gap:.5em}.menu.single{grid-template-columns:1fr}.menu .button{justify-content:start;min-height:3.4em;padding-inline:.7em;text-align:start;overflow-wrap:break-word}.menu.pieces{grid-template-columns:repeat(auto-fill,minmax(9em,1fr))}.pieces .button{flex-direction:column;justify-content:center;gap:.1em;padding-inline:.3em;text-align:center}.pieces .piece{font-size:1.6em}.subject{display:flex;align-items:center;gap:.5em;font-size:1.1em}.subject .name{flex:1 0 auto;max-width:50%}.subject .piece{font-size:1.5em}
`);var Mi=$(`dialog{width:min(32em,100vw - 1.5em);max-width:none;max-height:calc(100dvh - 2em);padding:.7em 1.1em 1.1em;border:1px solid var(--line);border-radius:1.4em;background:var(--surface);box-shadow:0 .5em 3em #0007;color:inherit}dialog.wide{width:min(42em,100vw - 1.5em)}dialog::backdrop{background:#0a1c22a6}dialog>*+*{margin-top:.7em}dialog>header{display:flex;align-items:center;justify-content:space-between;margin-right:-.5em}dialog h2{font-size:1.45em}
`);var Ti=$(`:host{container:theatre / size}.theatre{position:relative;display:flex;flex-direction:column;height:100%;background:linear-gradient(color-mix(in srgb,#2bb3a6 14%,var(--page)),var(--page) 70%);font-size:max(.875rem,min(3.6cqw,1.8cqh));-webkit-user-select:none;user-select:none;-webkit-tap-highlight-color:transparent}@container theatre (aspect-ratio >= .9) and (width >= 600px){.theatre{font-size:max(13px,min(1.5cqw,2.3cqh))}}.bar{display:flex;flex:none;align-items:center;padding:.3em .5em}.bar .portrait{width:3.6em}.bar h1{flex:1;overflow:hidden;font-size:1.2em;text-overflow:ellipsis;white-space:nowrap}.body{position:relative;flex:1;min-height:0}.view{height:100%}.stage{position:relative;min-height:0;overflow:hidden;border:.4em solid color-mix(in srgb,#2bb3a6 78%,var(--surface));border-radius:1.6em;background:repeating-linear-gradient(90deg,#0000 0 1.6em,#ffffff24 0 2.6em) color-mix(in srgb,#4fd1c0 42%,var(--surface));box-shadow:var(--shadow)}.stage>:first-child{position:absolute;inset:0}.unseen{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}.notices p,.refusal,.personal-best{display:flex;align-items:center;gap:.6em;padding:.5em .9em;border-radius:.8em;background:var(--gold);color:var(--on-gold);font-weight:700}.notices p{margin:0 .8em .5em}.refusal{background:var(--bad);color:#fff;text-align:start}.personal-best{position:absolute;inset:.2em 0 auto;width:fit-content;max-width:92%;margin:auto;box-shadow:0 .3em 1em #0005;pointer-events:none;animation:pop .3s ease-out;border-radius:2em;font-size:1.15em}.trouble{position:absolute;inset:0;display:grid;place-items:center;padding:1em;background:color-mix(in srgb,var(--page) 65%,transparent)}.trouble.connecting{animation:appear .3s .7s backwards}.trouble>div{display:grid;justify-items:center;gap:.7em;max-width:26em;padding:1.6em;border-radius:1.4em;background:var(--surface);box-shadow:0 .4em 2em #0004;text-align:center}.trouble .portrait{width:11em}.trouble h2{font-size:1.5em}@keyframes pop{0%{scale:.7;opacity:0}70%{scale:1.05}}@keyframes appear{0%{opacity:0}}
`);var Pi=[ft,Ie,ut,Ti,gt,_i,Si,ki,xi,Mi,Ci,$i];var io="button, summary, label:not(.field)",Ai=["data-means","aria-label","aria-pressed","open"],no=o=>[o.textContent.trim(),...Ai.map(t=>o.getAttribute(t))].join("|"),Ei=(o,t)=>Math.min(o.right,t.right)-Math.max(o.left,t.left)>4&&Math.min(o.bottom,t.bottom)-Math.max(o.top,t.top)>4,Wn=(o,t)=>Math.max(o.left-t.left,o.top-t.top,t.right-o.right,t.bottom-o.bottom)<=4,Ri=o=>o.hasAttribute("aria-disabled"),At=class{constructor(t){this.host=t;this.observer=new MutationObserver(()=>this.review());this.seen=[];this.traces=[];this.onPress=({target:t})=>{let e=t.closest(io);this.pressed=e?{meaning:no(e),held:Ri(e)}:void 0};this.onInput=({target:t})=>{this.finger??=t.getBoundingClientRect()};this.onClick=t=>{let e=t.target.closest(io);if(!e)return;let i=!t.detail,n=i?void 0:this.pressed;if(this.pressed=void 0,Ri(e)||n&&(n.held||n.meaning!==no(e))){t.stopPropagation(),t.preventDefault();return}this.hostUpdate();let{clientX:r,clientY:s}=t;this.finger=i?e.getBoundingClientRect():{left:r-16,top:s-16,right:r+16,bottom:s+16}};this.release=()=>{this.hostUpdate(),this.review()};t.addController(this)}hostConnected(){let t=this.host.renderRoot,e={subtree:!0,childList:!0,characterData:!0,attributeFilter:Ai};this.observer.observe(t,e),t.addEventListener("pointerdown",this.onPress,!0),t.addEventListener("input",this.onInput,!0),t.addEventListener("click",this.onClick,!0)}hostDisconnected(){this.observer.disconnect(),clearTimeout(this.timer)}hostUpdate(){for(let t of this.seen)t.control.isConnected&&(t.box=t.control.getBoundingClientRect())}tableChanged(){this.finger=void 0}hold(t){this.traces.push({box:t.getBoundingClientRect(),left:performance.now()}),this.review()}review(){let t=performance.now(),e=this.host.renderRoot,n=[...(e.querySelector("dialog[open]")??e).querySelectorAll(io)].map(s=>({control:s,meaning:no(s),box:s.getBoundingClientRect()}));this.traces=this.traces.filter(({left:s})=>t-s<2e3);for(let{meaning:s,box:a}of this.seen)n.some(l=>l.meaning===s&&Wn(l.box,a))||(this.finger?Ei(this.finger,a)&&this.traces.push({meaning:s,box:this.finger,left:t}):this.traces.push({meaning:s,box:a,left:t}));this.seen=n;let r=n.flatMap(s=>{let a=this.waitFor(s,t);return a>0?s.control.setAttribute("aria-disabled","true"):s.control.removeAttribute("aria-disabled"),a>0?a:[]});clearTimeout(this.timer),r.length&&(this.timer=setTimeout(this.release,Math.min(...r)))}waitFor({control:t,meaning:e,box:i},n){let r=this.traces.filter(a=>a.meaning!==e&&Ei(a.box,i));return Math.max(...r.map(({left:a})=>a))+(t.hasAttribute("data-wary")?2e3:1e3)-n}};var Y=class extends ue{constructor(){super(...arguments);this.menuButton=!1;this.admin=!1;this.room={};this.reactions=new _t(this);this.commands=new Mt(this,this.feed);this.choice=new xt(this.commands);this.guard=new At(this);this.presence=new Rt(this,this.feed,this.commands,()=>this.opening&&Et[this.opening.name]);this.open=(e,i)=>{let{screen:n}=this;this.commands.dismiss(),this.opening=e&&n&&{name:e,about:i,screen:n}};this.flipSound=()=>{ri(!be()),Ct(),this.requestUpdate()}}onTableChange(){this.guard.tableChanged()}onGameEvent(e){this.reactions.react(e)}onRoomMessage(e){let{say:i}=e;i?mi(i,()=>this.feed.request("operation/room/spoken",{line:i.id}).catch(()=>{})):e.hush!==void 0?Ct(e.hush):this.room={...this.room,...e}}get screen(){let{texts:e,admin:i,feed:n,open:r}=this;if(!n.table?.state||!n.table.info||n.table.link==="protocol_mismatch")return;let{state:s,info:a,records:l}=n.table,{send:c,mention:d,refusal:p,dismiss:f}=this.commands,g=this.choice.target({state:s,info:a});return{texts:e,admin:i,feed:n,state:s,info:a,records:l,clock:n.clock,target:g,send:c,mention:d,refusal:p,dismiss:f,open:r}}willUpdate(){let{opening:e}=this,i=this.feed.table?.state,n=Ee(i)?i.game.id:void 0,r=e&&Et[e.name].inGame&&n!==e.screen.state.game?.id;e&&(this.feed.trouble||r)&&this.open(),n&&(this.leftGame=void 0),this.commands.enter(this.opening??[n,i?.attempt?.number,i?.phase,i?.paused].join())}updated(){this.opening&&!this.dialog.open&&this.dialog.showModal(),!this.opening&&this.dialog.open&&this.dialog.close();let{screen:e}=this;e&&this.choice.confirm(e),bt(this.renderRoot),this.passFocus()}passFocus(){let e=this.shadowRoot,i=document.activeElement===document.body,n=e.querySelector("operation-tweezers");if(n&&!this.opening){let r=this.usedWith==="pointer"&&e.activeElement;this.usedWith&&(i||r)&&n.focus()}else if(i&&this.usedWith==="keyboard"){let r=e.querySelector(this.opening?"dialog button":".big:enabled");r?.focus(),r&&this.guard.hold(r)}}render(){let{screen:e,texts:i,feed:n,room:r,open:s,flipSound:a}=this,l=e&&this.opening?{...e,refusal:void 0}:e;return m`<div
class="theatre"
lang=${i.language}
data-phase=${e?.state.phase??""}
@pointerup=${kt}
@keyup=${kt}
@pointerdown=${()=>this.usedWith="pointer"}
@keydown=${()=>this.usedWith="keyboard"}
>
${di({texts:i,feed:n,room:r,open:s,flipSound:a,menuFor:this.menuButton?this:void 0})}
${e&&qo(e)}
<div class="body">
<div class="view" ?inert=${!!n.trouble}>${l&&this.view(l)}</div>
${Vo(i,n)}
</div>
${this.personalBest()}
<div class="unseen" aria-live="polite" aria-atomic="true">${e&&this.narration(e)}</div>
${this.dialogView(e)}
</div>`}dialogView(e){let{texts:i,opening:n}=this,r=n&&Et[n.name],s=()=>!this.dialog.open&&this.opening&&this.open();return m`<dialog class=${r?.wide?"wide":""} aria-labelledby="title" @close=${s}>
${e&&n?m`<header>
<h2 id="title">${i.say(`dialog.${n.name}`)}</h2>
${H(i.say("close"),"close",()=>this.open())}
</header>
${Re(n,r.view(e,n))}`:""}
</dialog>`}view(e){let{game:i}=e.state;if(Ee(e.state)){let n=r=>this.choice.choose(e,r).then(()=>this.requestUpdate());return ti(e,{choose:Jt(e)?n:void 0,moment:this.reactions.moment})}return!i||i.id===this.leftGame?m`<operation-lobby .screen=${e}></operation-lobby>`:ii(e,()=>{this.commands.dismiss(),this.leftGame=i.id})}personalBest(){let e=this.reactions.personalBest;if(!e)return"";let i={name:e.player??"",time:this.texts.seconds(e.seconds??0)};return m`<p class="personal-best" role="status">
${v("trophy")}${this.texts.say("personal_best",i)}
</p>`}narration(e){let{texts:i,state:n,target:r}=e;if(!Ee(n))return n.game?Fe(e):"";let{moment:s}=this.reactions,a=oe(n),l=a&&`${i.say(`role.${n.attempt.role}`)} ${a.name}`;return s?Xt(e,s):[l,r&&i.ailment(r),Kt(e)].filter(Boolean).join(". ")}};Y.styles=Pi,h([y({type:Boolean})],Y.prototype,"menuButton",2),h([y({type:Boolean})],Y.prototype,"admin",2),h([I()],Y.prototype,"opening",2),h([I()],Y.prototype,"room",2),h([I()],Y.prototype,"leftGame",2),h([De("dialog")],Y.prototype,"dialog",2);var Oe=(o,t)=>Math.sqrt(o*o+t*t),C=(o,t)=>Oe(o[0]-t[0],o[1]-t[1]),j=(o,t,e)=>o+(t-o)*e,N=(o,t,e)=>[j(o[0],t[0],e),j(o[1],t[1],e)],X=(o,t=0,e=1)=>Math.min(e,Math.max(t,o));function zt(o,t,e){let i=t[0]-o[0],n=t[1]-o[1];return X(((e[0]-o[0])*i+(e[1]-o[1])*n)/(i*i+n*n))}function ie(o,t,e,i){let n=i/C(t,e);return[o[0]-(e[1]-t[1])*n,o[1]+(e[0]-t[0])*n]}function Be(o){return(t=0,e=1)=>{o=Math.imul(o,1664525)+1013904223|0;let i=Math.imul(o^o>>>15,739982445);return j(t,e,((i^i>>>13)>>>0)/4294967296)}}var Z=8,Kn=90,Yn=[1,-1,.6,-.6,.15,-.15],qe=([o,t])=>Math.min(o,400-o,500-t,t-112-8)-10-4,We=o=>2*(o+10)+4,ro=o=>Math.ceil(We(o)*Math.PI/2/Z);function zi([o,t],e){let[i,n]=[o-t*e,t+o*e];return[i/Oe(i,n),n/Oe(i,n)]}function Ii(o,t,e,i){let[n,r,s]=[We(t),ro(t),t+10+5],a=o(s,Math.max(s,190-t)),l=120+s,c=i?[[a,l]]:[[a,100],[a,108],[a,116]],d=o(),p=[...c],f=Kn;function g(b,k){let _=c.at(-1)[1]<l&&k[1]>.6;if(qe(_?[b[0],l]:b)<t)return!1;for(let w=c.length-r;w>=0;w-=2)if(C(c[w],b)<n)return!1;return!0}function u(b,k){if(c.length>p.length&&(p=[...c]),c.length>=e)return!0;let _=S=>o()+Math.abs(S)*.4+(S*k>0?d-.5:0),w=Yn.map(S=>[_(S),S]).sort((S,x)=>x[0]-S[0]),E=c.length;for(let[,S]of w){if(f--<=0)return!1;let x=Math.min(e,E+Math.floor(r*o(.25,.6))),L=b;for(;c.length<x;){L=zi(L,S*2*Z/(n+3));let ce=[c.at(-1)[0]+L[0]*Z,c.at(-1)[1]+L[1]*Z];if(!g(ce,L))break;c.push(ce)}if(c.length===x&&u(L,S))return!0;c.length=E}return!1}return u(i?zi([0,1],-o(0,3)):[0,1],0),p}var Se=19,It={breathe:[[0,0],[1.6,0],[1.9,.15],[2.5,.85],[2.8,1],[3.2,1],[3.5,.85],[4.1,.15],[4.4,0]],hiccup:[[0,0],[3,0],[3.1,.85],[3.18,1],[3.3,.7],[3.45,0],[3.8,0]]},Oi={breathe:.6,hiccup:0};function Bi(o,t){let e=Math.max(0,t)%o.at(-1)[0],i=o.findIndex(([l])=>l>e),[[n,r],[s,a]]=[o[i-1],o[i]];return j(r,a,(e-n)/(s-n))}var Le=o=>Math.max(4,o*.35),Li=(o,t)=>({kind:"hiccup",jump:Math.min(20,t-Le(t))});function Ni(o,t){let e=Math.max(1,Math.floor(o.length/28)),i=22+Se,n=(a,l)=>o.every(({at:c})=>C(c,a)>i+l)&&a[1]>112+Se,r=a=>[1,-1].flatMap(l=>{let{at:c,room:d}=o[a],p=b=>ie(c,o[a-1].at,o[a+1].at,l*(i+b)),[f,g]=[p(d-2),p(Le(t)+1)];return[0,.5,1].every(b=>n(N(f,g,b),Le(t)+.5))?[{rest:f,full:g}]:[]});return{kind:"breathe",cushions:Array.from({length:e},(a,l)=>{let c=Math.round(o.length*(l+1)/(e+1)),p=[0,2,-2,4,-4,6,-6].filter(f=>o[c+f-1]&&o[c+f+1]).map(f=>r(c+f));return p.find(f=>f.length===2)??p.flat().slice(0,1)}).flat()}}function Di(o,t){let e=Math.max(Le(t)+2,t*.5),i=64+t+e,n=p=>o[p].at[1]>134+e+20,r;for(let p=6;p<o.length-30;p+=2)for(let f=p+24;f<o.length-6;f+=2){let[g,u]=[o[p].at,o[f].at],b=C(g,u),k=(f-p)*Z-b;if(k<130||k>330||b>(r?.span??260)||!n(p)||!n(f))continue;let[_,w]=[N(g,u,.5),o[(p+f)/2]];C(w.at,N(g,u,zt(g,u,w.at)))>i+w.room-t+14&&o.every(({at:S})=>C(S,_)>i*.62)&&(r={from:p,to:f,span:b})}if(!r)return;let{from:s,to:a,span:l}=r,c=Math.ceil(l/Z);return{kind:"fork",way:Array.from({length:c+1},(p,f)=>({at:N(o[s].at,o[a].at,f/c),room:e})),from:s,to:a}}var Ot=20,Xn=[27,11],Zn=[370,860],Qn=320,Jn=78e3,er=60,tr=["breathe","hiccup","fork"],_e=({way:o})=>o[0].at,Bt=({way:o})=>o.at(-1).at;function or(o,t,e){let i=22+e,[n,r]=[We(i),ro(i)],s=[t.length-1];for(;s.at(-1)>0;)s.push(s.at(-1)-Math.floor(r*o(.9,1.7)));let a=t.map((l,c)=>{let d=Math.min(...s.map(f=>Math.abs(f-c)))/(r*.45),p=Math.min(qe(l)-i,10*(1-d*d));for(let f=0;f<t.length&&p>0;f++)Math.abs(f-c)>=r&&(p=Math.min(p,(C(l,t[f])-n)/2));return Math.max(0,p)});for(let l=1;l<t.length;l++)a[l]=Math.min(a[l],a[l-1]+2);for(let l=t.length-2;l>=0;l--)a[l]=Math.min(a[l],a[l+1]+2);return t.map((l,c)=>({at:l,room:e+a[c]}))}function ir(o){let[t,e]=[o[0].at,o.at(-1)],i=o.filter(({at:r})=>r[1]>112+Z&&C(r,e.at)>2*Ot),n=e.room+2*Ot;for(let r=-n;r<=n;r+=3){let[s,a]=ie([0,0],t,ie(e.at,t,e.at,r),1),l=({at:c,room:d})=>Math.abs((c[0]-t[0])*s+(c[1]-t[1])*a)<d+10;if(i.every(l))return!0}return!1}function Hi({seed:o,kind:t,level:e,width:i,twist:n}){let r=Be(o),s=j(...Xn,e)*i/100,a=22+s,l=t==="stretch",c=n?tr[Math.floor(r(0,l?2:3))]:void 0,d=r()<.5,p=l?Qn:j(...Zn,e)+(c==="fork"?170:0),f=Math.round(Math.min(p,Jn/We(a))/Z),g;for(let _=0;_<er&&g?.flaws!==0;_++){let w=Ii(r,a,f,l).map(([ce,tn])=>[d?400-ce:ce,tn]),E=f-w.length;if(g&&E>=g.flaws)continue;let S=or(r,w,s);t!=="fit"&&S.reverse();let x=c==="fork"?Di(S,s):void 0,L=x?[...S.slice(0,x.from),...x.way,...S.slice(x.to+1)]:S;ir(L)&&(E+=20),c==="fork"&&!x&&(E+=10),l&&(E+=Math.max(0,f*.75-C(w[0],w.at(-1))/Z)),(!g||E<g.flaws)&&(g={way:S,clearance:s,twist:x,flaws:E})}let{way:u,twist:b}=g;return{way:u,clearance:s,twist:b??(c&&(c==="hiccup"?Li:Ni)(u,s))}}var Ke=(o,t)=>`translate(${o}%, ${t}%)`,Gi=150,nr=55,rr=[[0,0],[1,0],[3,1],[3.1,1.3],[3.11,0],[3.8,0]],Lt=class{constructor(t,e){this.root=t;this.course=e;this.still=matchMedia("(prefers-reduced-motion: reduce)").matches;this.beats=[];this.origin=performance.now();this.find=t=>this.root.querySelector(t)??void 0;this.grip=this.find(".grip"),this.tweezers=this.find(".tweezers"),this.warning=this.find(".warning"),this.band=this.find(".band"),this.startTwist();let i=e.way.map(({at:r})=>({transform:Ke(...r),opacity:1})),n=i.length*nr;this.still||this.find(".guide")?.animate(i,{duration:n,iterations:30})}get seconds(){return(performance.now()-this.origin)/1e3}set seconds(t){this.origin=performance.now()-t*1e3;for(let e of this.beats)e.currentTime=t*1e3}get moves(){return this.beats.length>0}get amount(){let t=this.course.twist?.kind;if(!t||t==="fork")return 0;if(this.still)return Oi[t];let e=It[t];return Bi(e,this.seconds<Gi*e.at(-1)[0]?this.seconds:0)}place(t,e,i){this.grip.style.transform=Ke(...t),this.grip.classList.toggle("held",e);let n=e?"":"translateY(-12%) scaleX(1.45)";if(this.tweezers.style.transform=`rotate(${(400*.6-t[0])/4}deg) ${n}`,this.warning.style.opacity=`${X((i-.45)/.3)}`,!this.band)return;let r=_e(this.course),s=Math.atan2(t[1]-r[1],t[0]-r[0]);this.band.style.transform=`rotate(${s}rad) scaleX(${C(r,t)/100})`}spark(t){let{style:e}=this.find(".spark");e.opacity=t?"1":"0",t&&(e.transform=Ke(...t))}flash(){this.still||this.find(".flash").animate({opacity:[1,0]},500)}startTwist(){let{twist:t}=this.course;t?.kind==="hiccup"?(this.repeat(this.find(".body"),It.hiccup,e=>Ke(0,-t.jump*e/5)),this.repeat(this.find(".hiccup"),rr,e=>`scale(${e})`)):t?.kind==="breathe"&&this.root.querySelectorAll(".cushion").forEach((e,i)=>{let{rest:n,full:r}=t.cushions[i],s=a=>Ke((r[0]-n[0])*a,(r[1]-n[1])*a);this.repeat(e,It.breathe,s)})}repeat(t,e,i){if(t.style.transform=i(this.still?this.amount:0),this.still)return;let n=e.at(-1)[0],r=e.map(([a,l])=>({offset:a/n,transform:i(l)})),s=t.animate(r,{duration:n*1e3,iterations:Gi});s.startTime=this.origin,this.beats.push(s)}};function Ui(o,t){let[e,i]=[t,1/0];for(let n of o)for(let r=1;r<n.length;r++){let s=n[r-1],a=n[r],l=zt(s.at,a.at,t),c=j(s.at[0],a.at[0],l),d=j(s.at[1],a.at[1],l),p=Oe(c-t[0],d-t[1])/j(s.room,a.room,l);p<i&&([e,i]=[[c,d],p])}return{middle:e,near:i,edge:N(e,t,1+22/(C(e,t)||1))}}function ne({way:o,twist:t},e,i=0){let n=t?.kind==="fork"?[o,t.way]:[o],r=Ui(n,e);t?.kind==="hiccup"&&i&&(r.near=Ui(n,[e[0],e[1]+t.jump*i]).near);for(let{rest:s,full:a}of t?.kind==="breathe"?t.cushions:[]){let l=N(s,a,i),c=p=>C(p,l)-Se-22,d=1-c(e)/c(r.middle);d>r.near&&(r.near=d,r.edge=N(l,e,Se/C(l,e)))}return r}function Fi(o,t,e,i=0){let n=Math.max(1,Math.ceil(C(t,e)/2)),r=Bt(o);for(let s=1;s<=n;s++){let a=N(t,e,s/n);if(r[1]<112&&a[1]<112||C(a,r)<=Ot)return{at:r,result:"done"};if(!(ne(o,a,i).near<=1))return a[1]<108?{at:N(t,e,(s-1)/n)}:{at:a,result:"touch"}}return{at:e}}function ji(o,{seconds:t,ending:e},i){let{way:n,clearance:r,twist:s}=o,a=Be(i+Math.round(t*1e3)),l=(n.length-1)*(e==="buzz"?a(.3,.75):1),[c,d,p]=[a(0,6),a(0,6),Math.ceil(t/2.2)*2*Math.PI],f=(s&&s.kind!=="fork"?Le(r):r*.72)*.95,[g,u]=[Math.min(.5,t/5),Math.min(.6,t/3)];function b(w,E){let S=Math.min(n.length-2,Math.floor(w)),[x,L]=[n[S].at,n[S+1].at];return ie(N(x,L,w-S),x,L,E)}let k=a()<.5?1:-1,_=0;for(;Math.max(...[_,-_].map(w=>ne(o,b(l,w)).near))<1;)_+=k/2;return ne(o,b(l,_)).near<1&&(_=-_),w=>{let E=X((w-g)/(t-g)),S=l*X(E-.85*Math.sin(E*p)/p),L=X(E*8)*X((1-E)*8)*f*(.72*Math.sin(w*2.6+c)+.28*Math.sin(w*9+d)),ce=e==="buzz"?X(1-(t-w)/u):0;return b(S,j(L,_,ce*ce))}}var sr={},Vi=Je(class extends vo{constructor(){super(...arguments),this.ot=sr}render(o,t){return t()}update(o,[t,e]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((i,n)=>i===this.ot[n]))return Me}else if(this.ot===t)return Me;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,e)}});var qi=[["#ff9fb2","#5a1f47","#7d2f5f"],["#d3a9f5","#38226b","#523594"],["#8fdcd0","#16455c","#20637d"],["#9cc6ff","#1f2f73","#2f489e"]],ar=140,ao=([o,t],e)=>`left:${(o-e/2)/(400/100)}%;top:${(t-e/2)/(500/100)}%;width:${e/(400/100)}%;height:${e/(500/100)}%`,Ne=(o,t,e=[0,0])=>m`<div class=${o} style=${ao(e,100)}><svg viewBox="-50 -50 100 100">${t}</svg></div>`,so=([o,t],e)=>`M${o-e} ${t}a${e} ${e} 0 0 0 ${2*e} 0a${e} ${e} 0 0 0 ${-2*e} 0`,Wi=o=>o.map(({at:t})=>t.map(e=>e.toFixed(1))).join(" "),lr=o=>o.slice(2,-2).map(({at:t,room:e},i)=>{if(i%5!==2)return"";let n=r=>ie(t,o[i+1].at,o[i+3].at,r*(e+9));return`M${n(1)}Q${o[i+4].at} ${n(-1)}`}).join("");function cr({way:o,twist:t},e,i){let n=Be(e+1),[r,s,a]=qi[Math.floor(n(0,qi.length))],l=t?.kind==="fork"?t.way:[],c=[...o,...l],d=(g,u)=>P`<path fill=${u} d=${c.map(({at:b,room:k})=>so(b,22+k+g)).join("")} />`,p=c.flatMap(({at:g,room:u},b)=>b%2&&b<o.length-1?[1,-1].map(k=>ie(g,o[b-1].at,o[b+1].at,k*(22+u+4))):[]),f=Array.from({length:26},()=>[n(0,400),n(112,500)]);return P`<clipPath id="below"><rect x="-50" y=${112} width=${500} height=${500} /></clipPath>
<ellipse cx="200" cy="390" rx="215" ry="245" fill=${i.belly} />
<ellipse cx="200" cy="390" rx="203" ry="233" fill="none" stroke=${i.fur} stroke-width="3" stroke-dasharray="10 11" />
<path fill=${i.shade} opacity=".3" d=${f.map(g=>qe(g)>0?so(g,n(2,5)):"").join("")} />
<g clip-path="url(#below)">
${d(12,r)}<path fill=${r} d=${p.map(g=>so(g,12)).join("")} />
${d(7,"#8493a8")}${d(5.5,"#f4f7fb")}${d(0,s)}${d(-8,a)}
<path d=${lr(o)} fill="none" stroke=${s} stroke-width="3.5" opacity=".45" />
<polyline class="trail" points=${Wi(o)} /><polyline class="cut" points=${Wi(l)} />
</g>`}var Ki=([o,t])=>P`<circle cx=${o} cy=${t} r="10" fill="#dbe5f0" stroke=${K} stroke-width="3" />
<circle cx=${o-2} cy=${t-2} r="3" fill="#fff" />`,mr=P`<g fill="none" stroke-linecap="butt">
<path d="M0-14Q50-5 100-14M0 14Q50 5 100 14" stroke=${K} stroke-width="9" />
<path d="M0-14Q50-5 100-14M0 14Q50 5 100 14" stroke="#ff7a45" stroke-width="5" /></g>`,Yi=P`<circle r="14" fill="none" stroke=${K} stroke-width="9" />
<circle r="14" fill="none" stroke="#ff7a45" stroke-width="5" />`,dr=P`<circle r=${Se-1.5} fill="#ff8fa8" stroke="#f4f7fb" stroke-width="3" />
<path d="M-10-3q3 3 6 0M4-3q3 3 6 0" fill="none" stroke=${K} stroke-width="2" />
<circle cy="6" r="3" fill=${K} />`,pr=P`<circle r="21" fill="#c8f0ffd9" stroke="#3d9df5" stroke-width="3" />
<path d="M0 11V-10M-8-3l8-8 8 8" fill="none" stroke="#1c62b8" stroke-width="5" />`,fr=P`<g fill="#dfe8f2" stroke=${K} stroke-width="2.5">
<path d="M-16-6Q-28-48-7-112H2Q-14-52-16-6ZM16-6Q28-48 7-112H-2Q14-52 16-6Z" />
<rect x="-10" y="-128" width="20" height="34" rx="8" fill="var(--seat, #2678e0)" /></g>`,ur=P`<path d="M0-24l6 14 15-6-8 14 13 8-15 2 2 16-13-10-11 11 1-16-16-3 14-8-7-14 14 5Z" />`;function Xi(o,t,e,i,n){let[r,s,{twist:a}]=[_e(o),Bt(o),o],l=t.kind==="stretch",[c]=r[1]<s[1]?r:s,d=l?400/2:c<400/2?315:85,p=P`<path d="M-13 1l9 9 17-19" />`;return m`<div class="body">
<div
class="fur"
style="top:${112/(500/100)}%;background:${i.fur};color:${i.outline}"
></div>
<svg class="cavity" viewBox="0 0 ${400} ${500}">
${Vi([o,i.fur],()=>cr(o,t.seed,i))}
<g class="goal" transform="translate(${s[1]<112?[s[0],62]:s})">
<circle r="31" />
${l?"":p}
</g>
${l?[Ki(r),Ki(s)]:""}
</svg>
${a?.kind==="breathe"?a.cushions.map(({rest:f})=>Ne("cushion",dr,f)):""}
<div class="face" style=${ao([d,66],ar)}><slot>${n}</slot></div>
${a?.kind==="hiccup"?Ne("hiccup",pr,[d+(d>400/2?-88:88),34]):""}
</div>
${t.practice?Ne("guide",P`<circle r="9" />`):""}
${l?[Ne("loop",Yi,r),Ne("band",mr,r)]:""}
<div class="grip" style=${ao([0,0],100)}>
<svg class="invite" viewBox="-50 -50 100 100"><circle r=${22} /></svg>
<svg class="bubble ${l?"clear":""}" viewBox="-50 -50 100 100">
<circle r=${21} />
</svg>
<svg class="warning" viewBox="-50 -50 100 100"><circle r=${20} /></svg>
<svg class="piece" viewBox="-50 -50 100 100">
${l?Yi:P`<g transform="scale(.43)">${Xe(e)}</g>`}
</svg>
<div class="tweezers"><svg viewBox="-50 -50 100 100">${fr}</svg></div>
</div>
${Ne("spark",ur)}`}var Zi=$(`:host{position:relative;display:block;width:100%;height:100%;overflow:hidden;contain:strict}:host>*,.picture,.picture div,svg{position:absolute;inset:0}.pad{outline:none;-webkit-user-select:none;user-select:none;-webkit-tap-highlight-color:transparent}.pad[tabindex]{touch-action:none;cursor:grab}.picture{margin:auto}.picture,.flash{pointer-events:none}svg,::slotted(*){display:block;width:100%;height:100%;overflow:visible}.picture .fur{inset:0 -100vw -100vh;border-top:4px solid}.face,.cushion,.hiccup,.band,.grip,.tweezers{will-change:transform}.warning,.spark,.flash,.guide{opacity:0;will-change:transform,opacity}.flash{background:radial-gradient(#ff3b3000 35%,#ff3b3099)}.trail,.cut{fill:none;stroke:#ffffff80;stroke-width:5;stroke-dasharray:0 16}.cut{stroke:#ffd93b}.goal{fill:#1c9a55;stroke:#fff;stroke-width:4}.goal path{fill:none;stroke-width:7}.guide{fill:#ffd93b}.bubble{fill:#fffbe0;stroke:#fff;stroke-width:2}.bubble.clear{fill-opacity:.12}.pad:focus-visible .bubble{stroke:#ffd93b;stroke-width:4}.warning{fill:#ffc46b;stroke:#ff7a1a;stroke-width:4}.invite{fill:none;stroke:#ffd93b;stroke-width:4;opacity:0}.pad[tabindex] .grip:not(.held) .invite{animation:invite 1.5s ease-out 80}.spark{fill:#ffe14d;stroke:#e0302a;stroke-width:3}@keyframes invite{0%{opacity:1}to{transform:scale(1.9)}}@media(prefers-reduced-motion:reduce){*{animation:none!important}}
`);var hr={fur:fo,shade:uo,belly:ho,outline:"#7c4726"},gr=3.6*22,Qi=600,Ji=25,Nt=5,br={ArrowLeft:[-Nt,0],ArrowRight:[Nt,0],ArrowUp:[0,-Nt],ArrowDown:[0,Nt]},Dt=(o,t)=>JSON.stringify(o)!==JSON.stringify(t),Ht=o=>Math.round(o*100)/100,U=class extends Q{constructor(){super(...arguments);this.skin=hr;this.mood="worried";this.label="";this.forgiving=!1;this.hurt=!1;this.touches=0;this.touchedAt=-1/0;this.sparking=!1;this.reporting=!1;this.frame=0;this.drawnAt=0;this.sizer=new ResizeObserver(([e])=>this.fit(e.contentRect));this.onFrame=e=>{let{puppet:i,grip:n}=this,r=Math.min(e-this.drawnAt,2*Ji);[this.frame,this.drawnAt]=[0,e],!(!i||!this.isConnected)&&(this.robot?this.playRobot(i.seconds):this.watched?this.follow(this.watched,r):n&&i.moves&&(this.moveTo(this.at),this.wake()),n&&this.sparking&&e-this.touchedAt>Qi/2&&this.mark(),this.tell(this.report?"move":"shown",this.draw()))}}connectedCallback(){super.connectedCallback(),this.sizer.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.sizer.disconnect()}focus(){this.updateComplete.then(()=>this.pad.focus({preventScroll:!0}))}show(e){this.report||this.run||(this.watched=e,this.wake())}willUpdate(e){e.has("plan")&&(this.course=Hi(this.plan),this.at=_e(this.course),this.grip=this.puppet=void 0)}updated(e){this.puppet&&!e.has("run")||(this.puppet??=new Lt(this.renderRoot,this.course),this.robot=this.run&&ji(this.course,this.run,this.plan.seed),this.run&&(this.puppet.seconds=this.run.elapsed??this.puppet.seconds),this.draw(),(this.robot||this.watched)&&this.wake())}render(){let{course:e,plan:i,ailment:n,skin:r,report:s}=this,a=this.hurt?"ouch":this.mood,l=m`<svg viewBox="-130 -130 260 260">${Qe(a)}${yo()}</svg>`;return m`<div
class="pad"
tabindex=${s?0:lo}
role=${s?"application":"img"}
aria-label=${this.label}
@pointerdown=${this.grab}
@pointermove=${this.drag}
@lostpointercapture=${this.release}
@keydown=${this.nudge}
>
<div class="picture">${Re(e,Xi(e,i,n,r,l))}</div>
</div>
<div class="flash"></div>`}fit({width:e,height:i}){let n=Math.min(e/400,i/500);Object.assign(this.picture.style,{width:`${400*n}px`,height:`${500*n}px`}),this.letGo()}grab(e){if(!this.report||this.grip||this.reporting||e.button)return;let i=this.picture.getBoundingClientRect(),n=en(i,e);C(n,this.at)>gr||(this.pad.setPointerCapture(e.pointerId),this.grip={pointer:e.pointerId,offset:[this.at[0]-n[0],this.at[1]-n[1]],frame:i},this.mark(),this.moved())}drag(e){let i=e.getCoalescedEvents?.()??[];for(let n of i.length?i:[e]){if(this.grip?.pointer!==e.pointerId)return;let[r,s]=en(this.grip.frame,n);this.moveTo([r+this.grip.offset[0],s+this.grip.offset[1]])}this.moved()}release(e){this.grip?.pointer===e.pointerId&&this.letGo()}letGo(){if(!this.grip)return;this.grip=void 0;let{middle:e,near:i}=ne(this.course,this.at,1);i>1&&(this.at=e),this.moved()}nudge(e){let i=br[e.key];i&&(e.preventDefault(),!(this.reporting||this.sparking&&e.repeat)&&(this.mark(),this.moveTo([this.at[0]+i[0],this.at[1]+i[1]]),this.moved()))}moveTo(e){let{at:i,result:n}=Fi(this.course,this.at,e,this.puppet.amount);this.at=i,n==="touch"&&this.touch(),n==="done"&&(this.grip=void 0,this.tell("done"),this.send("succeed"))}touch(){let{middle:e,edge:i}=ne(this.course,this.at,this.puppet.amount),n=performance.now()-this.touchedAt<Qi,r=this.forgiving||this.plan.practice,s=n||this.plan.practice;this.at=s?N(this.at,e,.1):e,!n&&(this.touchedAt=performance.now(),this.touches++,s||(this.grip=void 0),this.mark(i),this.hurt=!r,r||this.puppet.flash(),ai(r),this.tell("touch",{forgiven:r}),this.moved(),s?this.report("touch"):this.send("touch"))}async send(e){this.reporting=!0;let i=await this.report(e);this.reporting=i&&e==="succeed",!i&&(this.at=_e(this.course),this.mark(),this.moved())}mark(e){this.sparking=!!e,this.puppet.spark(e),e||(this.hurt=!1)}moved(){this.draw(),this.wake()}get pose(){let{at:e,course:i,puppet:n,touches:r,watched:s}=this,a=!!(this.grip??this.robot??s?.held),l=Ht(X(ne(i,e,n.amount).near));return{x:Ht(e[0]),y:Ht(e[1]),t:Ht(n.seconds),held:a,near:l,touches:r}}draw(){let{pose:e}=this;return this.puppet.place(this.at,e.held,e.near),e}wake(){this.frame||=requestAnimationFrame(this.onFrame)}playRobot(e){let{run:i}=this;this.at=this.robot(Math.min(e,i.seconds)),e<i.seconds?this.wake():i.ending==="buzz"&&this.mark(ne(this.course,this.at).edge)}follow(e,i){let n=[e.x,e.y];e!==this.followed&&Math.abs(e.t-this.puppet.seconds)>.2&&(this.puppet.seconds=e.t),this.followed=e,e.touches>this.touches?this.mark(ne(this.course,this.at).edge):e.held&&this.sparking&&this.mark(),this.touches=e.touches;let r=C(this.at,n)<.5;this.at=r?n:N(this.at,n,1-Math.exp(-i/Ji)),r||this.wake()}tell(e,i){this.dispatchEvent(new CustomEvent(`tweezers-${e}`,{detail:i,bubbles:!0,composed:!0}))}};U.styles=[Ie,Zi],h([y({attribute:!1,hasChanged:Dt})],U.prototype,"plan",2),h([y({attribute:!1,hasChanged:Dt})],U.prototype,"ailment",2),h([y({attribute:!1,hasChanged:Dt})],U.prototype,"skin",2),h([y({attribute:!1,hasChanged:Dt})],U.prototype,"run",2),h([y()],U.prototype,"mood",2),h([y()],U.prototype,"label",2),h([y({attribute:!1,hasChanged:(e,i)=>!e!=!i})],U.prototype,"report",2),h([I()],U.prototype,"hurt",2),h([De(".pad")],U.prototype,"pad",2),h([De(".picture")],U.prototype,"picture",2);var en=(o,{clientX:t,clientY:e})=>[(t-o.left)/o.width*400,(e-o.top)/o.height*500];var yr={countdown:J,tweezers:U,lobby:ve,theatre:Y,scoreboard:je,"card-editor":Ae,card:fe,panel:ae};async function Pd(o){if(customElements.get("operation-card"))return;co(o);for(let[e,i]of Object.entries(yr))customElements.define(`operation-${e}`,i);let t={type:"operation-card",name:"Operation",description:"",preview:!0};(window.customCards??=[]).push(t),t.description=(await Ye(document.documentElement.lang||"en")).say("editor.description")}export{Pd as register};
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

lit-html/directives/guard.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
