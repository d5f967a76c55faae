// Built from frontend/ by `npm run build`. Do not edit.
import{b as vt,c as be,d as Rt,e as Mt,f as Ot,g as At,h as Pt,i as It,j as Lt,k as Xe,l as Gt,m as Bt,n as Ft,o as Nt,p as Ht,q as Dt}from"./chunk-ZKRSFCRX.js";import{a as re}from"./chunk-JJLGVW42.js";import{a as _e,c as Vt}from"./chunk-JNL4CZP2.js";import{a as ne,b as jt,c as Je,d as G}from"./chunk-PGVYMRJ6.js";import{a as he,b as ge}from"./chunk-PBZJWA5N.js";import{a as xe,b as L,c as de,d as k,e as Q,f as Et,g as R,h as $e,j as ke,k as w,m as z,n as qt}from"./chunk-MCGFGQQN.js";import{a as $t,b as u,c as q,d as O,e as $,f as T,g as we,h as I,i as U,j as J}from"./chunk-BPWDUNLA.js";import{c as C}from"./chunk-W5E3UGGA.js";import{a as Ct}from"./chunk-UESZPZDV.js";import{a as Se}from"./chunk-G4JLV7OT.js";import{a as v,b as S,c as yt,e as zt,h as _}from"./chunk-XLPQ6I2M.js";import{a as kt}from"./chunk-HZ3VPFMD.js";import{h as wt,i as xt,k as ye,m as St,o as _t,q as Tt,s as ve}from"./chunk-ZNK7UU6H.js";import"./chunk-NKE6GBLB.js";import{a as p,b as g,c as ae,f as l,k as V}from"./chunk-BLD7RTXY.js";var Qe=["full","scoreboard"],W=class extends V{static getConfigElement(){return document.createElement("operation-card-editor")}static getStubConfig(){return{layout:"full"}}setConfig(e){if(e.layout!==void 0&&!Qe.includes(e.layout))throw new Error(`layout must be "full" or "scoreboard", not "${e.layout}"`);if(e.device_id!==void 0&&typeof e.device_id!="string")throw new Error("device_id must be the id of one table's device");this.config=e}get compact(){return this.config?.layout==="scoreboard"}getCardSize(){return this.compact?4:14}getGridOptions(){return this.compact?{columns:12,rows:"auto",min_columns:6,min_rows:2}:{columns:"full",rows:"auto",min_columns:12,min_rows:6}}render(){if(!this.hass||!this.config)return"";let{connection:e,language:t}=this.hass,i=this.config.device_id||void 0;return l`<ha-card class=${this.compact?"":"game"}>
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
</ha-card>`}};W.styles=ae`
:host {
display: block;
--screen: calc(
100dvh - var(--header-height, 56px) - var(--safe-area-inset-top, 0px) - var(
--safe-area-inset-bottom,
0px
)
);
}
ha-card {
position: relative;
overflow: hidden;
}
/* The game's own height, for a view that sets none. */
.game::before {
content: "";
display: block;
width: 100%;
min-height: 340px;
max-height: calc(var(--screen) - 32px);
aspect-ratio: 1 / 2;
}
operation-theatre {
position: absolute;
inset: 0;
}
/* A sections view may give the card a height. Without one, these percentages do nothing. */
:host([layout="grid"]),
:host([layout="grid"]) ha-card,
:host([layout="grid"]) operation-scoreboard {
height: 100%;
}
:host([layout="panel"]) .game::before {
height: calc(var(--screen) - 2px);
min-height: 300px;
max-height: none;
}
`,p([v({attribute:!1})],W.prototype,"hass",2),p([v({reflect:!0})],W.prototype,"layout",2),p([S()],W.prototype,"config",2);var Ho=10,B=class extends V{constructor(){super(...arguments);this.remaining=0;this.clock={since:0};this.running=!1;this.total=0;this.gentle=!1}connectedCallback(){super.connectedCallback(),this.role="timer",this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.tick)}render(){let{since:t,until:i=performance.now()}=this.clock,a=Math.max(0,this.remaining-(this.running?(i-t)/1e3:0));clearTimeout(this.tick);let r=this.running&&this.clock.until===void 0,n=this.gentle?100:(a%1||1)*1e3+1;r&&a&&this.isConnected&&(this.tick=setTimeout(()=>this.requestUpdate(),n));let s=Math.ceil(a),d=`${Math.floor(s/60)}:${String(s%60).padStart(2,"0")}`;if(!this.total)return l`${d}`;let c=!this.gentle&&a<=Math.min(Ho,this.total/2);return l`<svg viewBox="-50 -50 100 100" class=${c?"urgent":""}>
<circle r="44" opacity=".18" />
<circle
r="44"
pathLength="1"
stroke-dasharray="${Math.min(1,a/this.total)} 2"
transform="rotate(-90)"
/>
<text dy=".35em" font-size=${s<100?42:30}>${s<100?s:d}</text>
</svg>`}};B.styles=ae`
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
`,p([v({type:Number})],B.prototype,"remaining",2),p([v({attribute:!1})],B.prototype,"clock",2),p([v({type:Boolean})],B.prototype,"running",2),p([v({type:Number})],B.prototype,"total",2),p([v({type:Boolean})],B.prototype,"gentle",2);var Te=o=>o.sendMessagePromise({type:"operation/card/tables"}),ze=(o,e,t)=>o.dispatchEvent(new CustomEvent(e,{detail:t,bubbles:!0,composed:!0}));var Do=2e3,Ce=class{constructor(e){this.host=e;this.clock={since:0};this.others=[];this.problem="connecting";this.subscriptions=new AbortController;this.attached=!1;this.standIn=({device_id:e})=>{ge(`table-${this.host.deviceId}`,e),this.resubscribe()};this.onVisibilityChange=()=>document.hidden||this.resubscribe();this.onDisconnected=()=>{this.subscriptions.abort("disconnected"),this.report("disconnected")};this.resubscribe=async()=>{if(!this.following)return;if(!this.following.connection.connected)return this.onDisconnected();this.subscriptions.abort();let{signal:e}=this.subscriptions=new AbortController,{connection:t,deviceId:i}=this.following,a=he(`table-${i}`),r=await this.subscribeToTable(i,e);r==="table_gone"&&a&&(r=await this.subscribeToTable(a,e)),r==="table_gone"&&(this.others=await Te(t).catch(()=>[])),r&&!e.aborted&&this.report(r)};e.addController(this)}get trouble(){let{link:e,state:t,info:i,built_in:a}=this.table??{};return this.problem?this.problem:e!=="ok"?a?"starting":e:t&&i?void 0:"connecting"}request(e,t={}){let i=this.table?.device_id;return this.host.connection.sendMessagePromise({type:e,device_id:i,...t})}follow(e,t,i){return this.subscribe(e,this.table?.device_id,t,i)}async sign(e){let t={type:"auth/sign_path",path:e};return(await this.host.connection.sendMessagePromise(t)).path}hostConnected(){this.attached=!0,this.host.requestUpdate(),document.addEventListener("visibilitychange",this.onVisibilityChange);let e=Date.now()-performance.now();this.watchdog=setInterval(()=>{let t=e;e=Date.now()-performance.now(),(this.problem==="no_table"||this.problem==="table_gone"||Math.abs(e-t)>1e3)&&this.resubscribe()},Do)}hostDisconnected(){this.attached=!1,document.removeEventListener("visibilitychange",this.onVisibilityChange),clearInterval(this.watchdog),this.unfollow()}hostUpdate(){let{connection:e,deviceId:t}=this.host;!e||!this.attached||e===this.following?.connection&&t===this.following.deviceId||(this.unfollow(),this.following={connection:e,deviceId:t},e.addEventListener("ready",this.resubscribe),e.addEventListener("disconnected",this.onDisconnected),this.resubscribe())}unfollow(){this.following?.connection.removeEventListener("ready",this.resubscribe),this.following?.connection.removeEventListener("disconnected",this.onDisconnected),this.following=void 0,this.subscriptions.abort()}report(e){this.problem=e;let{since:t,until:i=performance.now()}=this.clock;this.clock=this.trouble?{since:t,until:Math.max(t,i)}:{since:t},this.host.requestUpdate()}async subscribeToTable(e,t){try{await this.subscribe("card",e,t,i=>{i.device_id&&this.host.onRoomMessage&&this.subscribeToRoom(i.device_id,t),this.receive(i)});return}catch(i){return i.code==="unknown_table"?"table_gone":"no_table"}}subscribeToRoom(e,t){this.subscribe("room",e,t,i=>this.host.onRoomMessage?.(i)).catch(()=>{})}async subscribe(e,t,i,a){let r=await this.following.connection.subscribeMessage(s=>i.aborted||a(s),{type:`operation/${e}/subscribe`,device_id:t},{resubscribe:!1}),n=()=>i.reason==="disconnected"||r().catch(()=>{});i.aborted?n():i.addEventListener("abort",n)}receive({event:e,unloaded:t,age:i,...a}){if(e)return this.host.onGameEvent?.(e);if(t)return this.report("no_table");i!==void 0&&(this.clock={...this.clock,since:performance.now()-i*1e3}),this.table={...this.table,...a},this.host.onTableChange?.(),this.report()}};var D=class extends V{constructor(){super(...arguments);this.language="en"}shouldUpdate(t){let{language:i}=this;return(t.has("language")||!this.texts)&&be(i).then(a=>{i===this.language&&(this.texts=a)}),!!this.texts}};p([v()],D.prototype,"language",2),p([S()],D.prototype,"texts",2);var K=class extends D{constructor(){super(...arguments);this.feed=new Ce(this)}};p([v({attribute:!1})],K.prototype,"connection",2),p([v({attribute:!1})],K.prototype,"deviceId",2);var se=class extends D{setConfig(e){this.config=e}scheduleUpdate(){return this.language=this.hass?.language??"en",super.scheduleUpdate()}render(){let{texts:e}=this,t=Qe.map(i=>({value:i,label:e.say(`editor.layout.${i}`)}));return l`<ha-form
.hass=${this.hass}
.data=${{layout:"full",...this.config}}
.schema=${[{name:"layout",required:!0,selector:{select:{mode:"list",options:t}}},{name:"device_id",selector:{device:{filter:{integration:"operation"}}}}]}
.computeLabel=${({name:i})=>e.say(`editor.${i}`)}
.computeHelper=${({name:i})=>i==="device_id"?e.say("editor.device_id.hint"):""}
@value-changed=${i=>ze(this,"config-changed",{config:i.detail.value})}
></ha-form>`}};p([S()],se.prototype,"config",2),p([v({attribute:!1})],se.prototype,"hass",2);function Ee(o,e,t,i,a=""){let r=o.ailment(e);return l`<button
type="button"
title=${a?`${r} \xB7 ${a}`:r}
aria-pressed=${t}
@click=${()=>i(e.id)}
>
${_(e)}<bdi>${r}</bdi>
</button>`}var x=({game:o},e,t)=>({action:e,game:o?.id,...t}),F=(o,e,t)=>x(o,e,{attempt:o.attempt?.number,...t}),Y=(o,e,t)=>F(o.state,e,k(o).free_choice?{ailment:t?.id}:{});function Re(o,e){let t=o.state.phase==="ready"?"fail":"touch";return Y(o,L(o.info,"buzz")?"buzz":t,e)}var Ut=o=>o.undo?x(o,"undo",{call:o.undo.id}):F(o,"undo");var Ze=({board:{online:o,contact:e,tray:t,cavities:i}})=>(o??e??t)!==null||Object.keys(i).length>0;function Wt({texts:o,state:e,open:t}){let i=e.board.online===!1?"offline":Ze(e)?"connected":"none";return l`<p class="toy-status ${i}">
<span role="status">${o.say(`toy.${i}`)}</span>
<button type="button" class="button" @click=${()=>t("toy")}>${o.say("dialog.toy")}</button>
</p>`}function jo(o,{width:e,height:t},i){let a=i({width:e,height:t,em:parseFloat(getComputedStyle(o).fontSize)});o.dataset.fit=Object.keys(a).filter(r=>a[r]).join(" "),o.style.setProperty("--box-width",`${e}px`),o.style.setProperty("--box-height",`${t}px`)}var et=class extends xt{render(e){}update({element:e},[t]){this.observer||(this.observer=new ResizeObserver(([i])=>jo(e,i.contentRect,t)),this.observer.observe(e))}},Z=wt(et),Kt=({width:o,height:e})=>{let t=o>=600&&o>=.9*e;return{landscape:t,upright:!t,wide:t&&o>=1.2*e,square:t&&o<1.2*e,small:o<740,large:o>=740,low:e<440,tall:e>=520,taller:e>=590}};var Me=o=>l`<ol class="steps">
<li>${_({id:"butterflies",name:""})}${o.say("help.turn")}</li>
<li>${C("ouch")}${o.say("help.edge")}</li>
<li>${u("star")}${o.say("help.specialist")}</li>
<li>${C("happy")}${o.say("help.win")}</li>
</ol>`;var Vo=6,tt=(o,e)=>[...new Set(typeof e=="number"?[...o,e]:o)].sort((t,i)=>t-i),Ae=(o,e,t)=>tt(e,t).map(i=>[i,o.seconds(i)]),it=o=>e=>o.say("lobby.stand_in",{number:e});function qo({texts:o,info:e},t,i){let{forgiven_touches:a,time_limit:r,spoken_name:n,width:s}=t;return l`<div class="fair-play">
${I(o.say("fair.forgiven"),tt([0,1,2,3,5],a).map(d=>[d,String(d)]),a,d=>i({forgiven_touches:d}))}
${I(o.say("fair.time_limit"),[["game",o.say("fair.as_game")],[null,o.say("no_limit")],...Ae(o,[30,60,120],r)],r,d=>i({time_limit:d}))}
${L(e,"present")?I(o.say("fair.width"),[[null,o.say("fair.usual")],...tt([70,100,150,200],s).map(d=>[d,o.percent(d/100)])],s,d=>i({width:d})):""}
<label class="field">
${o.say("fair.spoken_name")}
<input
maxlength=${32}
.value=${n??""}
@change=${d=>i({spoken_name:J(d).trim()||null})}
/>
</label>
</div>`}function Uo({screen:o,draft:e,change:t,expanded:i,expand:a},r,n){let{texts:s,records:d,info:c}=o,{players:f}=e,m=it(s)(n+1),y=r.name.trim()||m,A=It(e,{...r,name:y},d),h=M=>t({players:f.map(bt=>bt===r?M:bt)}),b=M=>r.name.trim()?t({settings:Lt(e,y,M)}):h({...r,unclaimed:{...r.unclaimed,...M}}),E=()=>{!r.unclaimed||!r.name.trim()||(b(r.unclaimed),h({name:r.name}))},ie=M=>{a(),t({players:M})},Ye=f.filter(M=>M!==r),Fo=()=>ie([...Ye.slice(0,n-1),r,...Ye.slice(n-1)]),No=Xe(e,c).length>1;return l`<li>
<div class="player">
${O(n+1)}
<input
aria-label=${s.say("lobby.name",{number:n+1})}
placeholder=${m}
autocomplete="off"
.value=${Ct(r.name)}
@input=${M=>h({...r,name:J(M)})}
@change=${E}
/>
${we(s.say("little_one"),"little",ke(A),y,M=>b(M?Rt:Mt))}
<button
class="round"
title=${s.say("lobby.settings",{name:y})}
aria-label=${s.say("lobby.settings",{name:y})}
aria-expanded=${i===n}
@click=${()=>a(i===n?void 0:n)}
>
${u("sliders")}
</button>
<span class="arrange">
${n?T(s.say("lobby.move_up",{name:y}),"up",Fo):""}
${No?T(s.say("lobby.remove",{name:y}),"close",()=>ie(Ye)):""}
</span>
</div>
${i===n?qo(o,A,b):""}
</li>`}var Wo=({width:o,em:e})=>({cramped:o<28*e}),Ko=({height:o,em:e})=>({steps:o>=9*e,"two-steps":o<15*e});function Yt(o){let{screen:e,draft:t,change:i}=o,{texts:a,records:r,info:n}=e,{players:s}=t,{solo:d}=de(n,t.mode),c=Xe(t,n),f=s.findIndex(({name:h})=>!h.trim()),m=h=>{let b=s.filter(E=>E.name.trim()&&!xe(E.name,h));d?i({players:[{name:h},...b].slice(0,6)}):f<0?i({players:[...s,{name:h}]}):i({players:s.map((E,ie)=>ie===f?{name:h}:E)})},y=!d&&s.length<6,A=(d||y||f>=0?[...s,...r?.players??[]]:[]).map(({name:h})=>h).filter((h,b,E)=>h.trim()&&E.findIndex(ie=>xe(ie,h))===b).filter(h=>!c.some(b=>xe(b.name,h))).slice(0,Vo);return l`<section class="panel who" ${Z(Wo)}>
<header>
<h2>${a.say("lobby.who")}</h2>
${y?$(a.say("lobby.add"),"plus",()=>i({players:[...s,{name:""}]})):""}
</header>
<ol class="players">
${c.map((h,b)=>Uo(o,h,b))}
</ol>
${A.length?l`<div class="chips">${A.map(h=>$(h,"plus",()=>m(h),"quiet"))}</div>`:""}
${d||s.length<2?"":l`<label class="check">
<input
type="checkbox"
.checked=${t.first===null}
@change=${()=>i({first:t.first===null?1:null})}
/>
${a.say("lobby.draw_first")}
</label>`}
<p class="hint">${u("little")}${a.say("help.little_one")}</p>
<div class="spare" ${Z(Ko)}>
<div>
<h3>${a.say("dialog.help")}</h3>
${Me(a)}
</div>
</div>
</section>`}var Yo=["easy","normal","hard"],Xt,ee=class extends V{constructor(){super(...arguments);this.changes={};this.change=t=>this.changes={...this.changes,...t}}createRenderRoot(){return this}show(t){let{ailments:i,...a}=this.changes,r=ve(t);this.changes={...a,edition:t,...r&&{patient:r}}}admit(t,i){this.change({patient:t,played_on:i});let a=At(this.screen.info,t);a&&i==="screen"&&this.show(a)}willUpdate(t){let[i,a]=[t.get("screen")?.records,this.screen.records];i&&a&&i!==a&&(this.changes=Dt(this.changes,i,a));let r=t.get("screen")?.info;r&&r!==this.screen.info&&(this.changes=Nt(this.changes,r,this.screen.info))}render(){let{screen:t,change:i,expanded:a}=this,{texts:r,state:n,info:s,feed:d}=t,c=Pt(d.table.next_game,n,s,this.changes),f=Ot(s,c.edition),m=Gt(c,s,it(r)),y=Bt(m,c.ailments),A=x(n,"start",Ft(c,s,m)),h=f.ailments.filter(E=>E.default||c.ailments.includes(E.id)),b=r.say("patient",{count:c.ailments.length});return l`<div class="form">
${Yt({screen:t,draft:c,change:i,expanded:a,expand:E=>this.expanded=E})}
${this.rules(c)}
<div class="column">
${this.patients(c)}
<div class="stage">
${re({who:c.patient,mood:"calm",label:b,ailments:h,present:c.ailments})}
</div>
${this.pieces(c,f)}
</div>
</div>
<footer>
<p role="status">${y?r.say(`lobby.${y}`,{count:32}):""}</p>
${z(t)}
${Ht(c,n,s)?w(t,r.say("rematch"),"rematch",x(n,"rematch"),{look:"big"}):""}
${w(t,r.say("lobby.start"),"play",A,{look:"big primary",enabled:!y})}
</footer>`}patients({patient:t,played_on:i}){let{texts:a,info:r}=this.screen;return r.editions.some(({id:n})=>ve(n))?(Xt??=import("./picker-3PKYENO4.js").catch(()=>{}),ye(Xt.then(n=>n?.picker(a,t,s=>this.admit(s,i))))):""}rules(t){let{change:i}=this,{texts:a,info:r}=this.screen;return l`<section class="panel rules">
<h2>${a.say("lobby.how")}</h2>
${I(a.say("lobby.played_on"),[["screen",a.say("played_on.screen"),"screen"],["toy",a.say("played_on.toy"),"tweezers"]],t.played_on,n=>this.admit(t.patient,n),"tiles")}
${t.played_on==="toy"||Ze(this.screen.state)?Wt(this.screen):""}
${I(a.say("lobby.mode"),r.modes.map(({id:n,icon:s})=>[n,a.mode(n),$t(s)]),t.mode,n=>i({mode:n}),"tiles")}
<p class="hint">${a.say(`mode.${t.mode}.hint`)}</p>
${de(r,t.mode).team?I(a.say("lobby.difficulty"),Yo.map(n=>[n,a.say(`difficulty.${n}`)]),t.difficulty,n=>i({difficulty:n})):""}
${this.clock(t)}
${I(a.say("lobby.handover"),[...Ae(a,[5,10],t.handover),[null,a.say("lobby.handover.manual")]],t.handover,n=>i({handover:n}))}
</section>`}clock({mode:t,time_limit:i}){let{texts:a,info:r}=this.screen,{run_seconds:n}=de(r,t),s=Ae(a,[30,60,120],i);return I(a.say(n?"lobby.run_time":"lobby.time_limit"),n?s:[[null,a.say("no_limit")],...s],i??n,d=>this.change({time_limit:d}))}pieces({ailments:t,played_on:i},a){let{texts:r,info:n,admin:s,open:d}=this.screen,c=m=>this.show(J(m)),f=m=>this.change({edition:a.id,ailments:a.ailments.map(({id:y})=>y).filter(y=>t.includes(y)!==(y===m))});return l`<section class="panel box">
<header>
<h2>${r.say("lobby.pieces")}</h2>
<select aria-label=${r.say("lobby.edition")} @change=${c}>
${n.editions.filter(({id:m})=>i==="screen"||!ve(m)).map(m=>l`<option value=${m.id} .selected=${m===a}>${r.edition(m)}</option>`)}
</select>
${s?T(r.say("editions.open"),"pencil",()=>d("editions")):""}
</header>
<div class="picker">
${a.ailments.map(m=>Ee(r,m,t.includes(m.id),f,r.money(m.fee,a.currency)))}
</div>
</section>`}};p([v({attribute:!1})],ee.prototype,"screen",2),p([S()],ee.prototype,"changes",2),p([S()],ee.prototype,"expanded",2);var Jt="operation";var Qt,ce=()=>clearInterval(Qt);async function Xo(o){if(document.hidden||!o.connected)return!1;let[e,t]=await Promise.all([o.sendMessagePromise({type:"get_config"}),o.sendMessagePromise({type:"get_panels"})]);return e.state!=="NOT_RUNNING"&&Jt in t}function Zt(o){let e=0;ce(),Qt=setInterval(async()=>{if(location.pathname.split("/")[1]!==Jt)return ce();if(e>=3)return ce(),location.reload();e=await Xo(o).catch(()=>!1)?e+1:0},1500)}var j=class extends D{constructor(){super(...arguments);this.narrow=!1;this.chosen=he("table")}connectedCallback(){super.connectedCallback(),ce()}disconnectedCallback(){super.disconnectedCallback(),this.hass&&Zt(this.hass.connection)}scheduleUpdate(){return this.language=this.hass?.language??"en",super.scheduleUpdate()}willUpdate(t){let i=t.get("hass");this.hass&&(!this.hasUpdated||i&&i.devices!==this.hass.devices)&&Te(this.hass.connection).then(a=>this.tables=a,()=>this.tables??=[])}render(){let{hass:t,tables:i}=this;if(!t||!i)return"";let a=i.find(({device_id:r})=>r===this.chosen)??i[0];return l`<operation-theatre
.connection=${t.connection}
.language=${t.language}
.admin=${t.user?.is_admin??!1}
.deviceId=${a?.device_id}
.menuButton=${this.narrow||t.dockedSidebar==="always_hidden"}
>${i.length>1?this.tableChoice(i,a):""}</operation-theatre>`}tableChoice(t,i){let a=r=>ge("table",this.chosen=J(r));return l`<select slot="title" aria-label=${this.texts.say("editor.device_id")} @change=${a}>
${t.map(r=>l`<option value=${r.device_id} .selected=${r===i}>${r.name}</option>`)}
</select>`}};j.styles=ae`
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
`,p([v({attribute:!1})],j.prototype,"hass",2),p([v({type:Boolean})],j.prototype,"narrow",2),p([S()],j.prototype,"tables",2),p([S()],j.prototype,"chosen",2);var Pe=g(`:host{display:block;--page: var(--primary-background-color, #fafafa);--surface: var(--card-background-color, #fff);--text: var(--primary-text-color, #212121);--muted: var(--secondary-text-color, #5e5e5e);--tint: #8080801c;--line: #80808045;--accent: #0b7f76;--accent-tint: #2bb3a633;--good: #17833f;--bad: #d4302a;--gold: #ffd24a;--on-gold: #4a3200;--seat: var(--accent);--seat-tint: var(--accent-tint);--shadow: 0 0 0 1px #80808024, 0 .1em .5em #00000014;color:var(--text);font-family:ui-rounded,var(--ha-font-family-body, Roboto),sans-serif;line-height:1.25}*{box-sizing:border-box;min-width:0}h1,h2,h3,p,ol,ul{margin:0;padding:0;list-style:none;overflow-wrap:break-word}h1,h2,h3,b{font-weight:900}h2{font-size:1.2em}h3{font-size:1em}.hint{color:var(--muted);font-size:.88em}.name{overflow:hidden;font-weight:700;text-overflow:ellipsis;white-space:nowrap}.name.long{font-size:.8em;line-height:1.1;overflow-wrap:anywhere;white-space:normal}.icon,.piece,.badge{flex:none;width:1.35em;height:1.35em;vertical-align:middle}.icon{fill:none;stroke:currentColor;stroke-width:2.2}.icon-crown{fill:var(--gold);stroke:#b97d00;stroke-width:1.6}.badge{width:2.2em;height:2.2em;fill:var(--seat)}.badge path{fill:#fff;fill-rule:evenodd;stroke:#fff;stroke-width:1.6}.portrait{flex:none;overflow:visible}.ring{flex:none}@media(prefers-reduced-motion:reduce){*{animation:none!important;transition:none!important}}
`);var Ie=g(`button,input,select{color:inherit;font:inherit}button{padding:0;border:0;background:none;cursor:pointer;touch-action:manipulation}button:disabled{opacity:.4;cursor:default}[aria-disabled]{opacity:.55;cursor:default}:focus-visible{outline:.18em solid var(--text);outline-offset:.1em}input,select{height:2.7em;padding:0 .7em;border:1px solid var(--line);border-radius:.7em;background:var(--surface);text-overflow:ellipsis}input::placeholder{color:var(--muted);font-weight:400}.button,.round,.toggle,.choice label{display:inline-flex;align-items:center;justify-content:center;gap:.4em;min-height:2.7em;font-weight:700}.button{padding:.3em .9em;border-radius:.8em;background:var(--surface);box-shadow:inset 0 0 0 1px var(--line);transition:translate .08s,opacity .2s}.button:enabled:active{translate:0 .1em}.button.primary,.button.seat,.button.good,.button.bad{--fill: var(--accent);background:var(--fill);color:#fff;box-shadow:inset 0 -.2em #00000038;padding-bottom:.45em}.button.seat{--fill: var(--seat)}.button.good{--fill: var(--good)}.button.bad{--fill: var(--bad)}.button.big{font-size:1.3em;font-weight:900;line-height:1.1}.big .icon{stroke-width:2.8}.big .icon-play,.big .icon-bolt{fill:currentColor;stroke-width:1.5}.round{flex:none;width:2.7em;border-radius:50%}.round[aria-pressed=false]{color:var(--muted)}.round[aria-expanded=true]{background:var(--accent-tint)}@media(hover:hover){.round:hover{background:var(--line)}.button:enabled:hover{filter:brightness(.96)}}.toggle{flex:none;padding:0 .65em;border-radius:1.4em;background:var(--tint);color:var(--muted)}.toggle[aria-pressed=true]{background:var(--gold);color:var(--on-gold)}.toggle[aria-pressed=true] .icon{fill:#fff3d6}fieldset{margin:0;padding:0;border:0}legend,.field{padding:0 0 .3em;color:var(--muted);font-size:.88em;font-weight:700}.field{display:grid;gap:.3em}.field input{color:var(--text)}.choice div{display:flex;gap:.3em}.choice label{position:relative;flex:auto;padding:.2em .4em;border-radius:.7em;background:var(--tint);font-size:.94em;text-align:center}.choice .chosen{background:var(--accent);color:#fff}.choice input{position:absolute;inset:0;width:100%;height:100%;margin:0;border:0;background:none;appearance:none;cursor:pointer}.tiles div{flex-wrap:wrap}.tiles label{flex-direction:column;gap:.15em;padding-block:.55em}.tiles .icon{font-size:1.25em}.check{display:flex;align-items:center;gap:.6em;min-height:2em}.check input{width:1.3em;height:1.3em;margin:0 .45em;accent-color:var(--accent)}.picker{display:grid;grid-template-columns:repeat(auto-fill,minmax(5.2em,1fr));gap:.3em}.picker button{display:flex;flex-direction:column;align-items:center;padding:.2em .15em;border-radius:.7em;background:var(--tint)}.picker [aria-pressed=true]{background:var(--seat-tint);box-shadow:inset 0 0 0 .12em var(--seat)}.picker .piece{flex:none;width:2.1em;height:2.1em}.picker bdi{display:-webkit-box;overflow:hidden;max-width:100%;margin:auto;font-size:.72em;line-height:1.1;text-overflow:ellipsis;-webkit-hyphens:auto;hyphens:auto;-webkit-box-orient:vertical;-webkit-line-clamp:2}.players{display:grid;gap:.4em}.player{display:flex;align-items:center;gap:.35em}.player input,.player .name{flex:1;width:0;font-weight:700}.inline{display:flex;flex-wrap:wrap;justify-content:end;gap:.5em}.inline input{flex:1 1 9em}.inline p{width:100%}
`);var N=(o,e)=>o?.ailments.find(t=>t.id===e),X=(o,e)=>e.flatMap(t=>N(o,t)??[]),H=({players:o,attempt:e})=>o.find(t=>t.seat===e?.seat),te=({texts:o,state:e},t)=>o.money(t,e.game?.currency??""),Le=(o,e)=>k(o).scoring==="money"?te(o,e):o.texts.say("pieces",{count:e});var at=(o,{trouble:e,others:t,standIn:i})=>(e==="table_gone"?t:[]).map(a=>$(o.say("trouble.show",{name:a.name}),"play",()=>i(a),"primary")),eo=(o,e,t=e.trouble)=>t&&l`<div class="trouble ${t}" role="alert">
<div>
${C("asleep")}
<h2>${o.say(`trouble.${t}`)}</h2>
${t==="connecting"?"":l`<p>${o.say(`trouble.${t}.hint`)}</p>`}
${at(o,e)}
</div>
</div>`;function to({texts:o,state:e}){let t=e.notices.map(({code:i,ailment:a})=>{let r=N(e.game,a);return o.say(`notice.${i}`,{ailment:r?o.ailment(r):a??""})});return l`<div class="notices" role="status">
${t.filter(Boolean).map(i=>l`<p>${u("warning")}${i}</p>`)}
</div>`}var oo=g(`.scoreboard{display:flex;flex-direction:column;gap:.7em;height:100%;padding:1em;overflow:auto}.scoreboard>*{flex:none}.scoreboard>.scores{flex:0 1 auto;grid-auto-rows:max-content;min-height:3em;overflow:auto}header{display:flex;align-items:center;gap:.8em}header>svg{width:3.6em;height:3.2em}header>.portrait{scale:1.25}header div{flex:1}.ring{width:3.2em}.scores [aria-current=false]{background:var(--tint);box-shadow:none}
`);var Ge=g(`.scores{display:grid;gap:.35em}.scores li{display:grid;grid-template-columns:auto 1fr auto;align-items:center;column-gap:.5em;padding:.4em .7em .4em .45em;border-radius:.9em;background:var(--surface);box-shadow:var(--shadow)}.scores [aria-current=true]{background:linear-gradient(var(--seat-tint) 0 0) var(--surface);box-shadow:inset 0 0 0 .15em var(--seat)}.scores li.with-cards .badge{grid-row:span 2}.score{display:flex;align-items:center;gap:.2em;font-weight:900;white-space:nowrap}.cards{display:flex;flex-wrap:wrap;grid-column:2 / -1;gap:.15em;margin-top:.15em}.cards .piece{width:1.55em;height:1.55em;padding:.08em;border-radius:.3em;background:#ffeeb3}.vitals{--sign: #4be39b;--beat: 1.1s;display:grid;grid-template-columns:1fr auto;align-items:center;gap:.3em .7em;padding:.6em .8em;border:.2em solid #3c5566;border-radius:1em;background:#0d202b;color:var(--sign);font-weight:900}.vitals.weak{--sign: var(--gold);--beat: .8s}.vitals.critical{--sign: #ff8077;--beat: .55s}.vitals operation-countdown{font-size:2em}.pulse{width:100%;height:2.4em;-webkit-mask:linear-gradient(90deg,#0000,#000 40%);mask:linear-gradient(90deg,#0000,#000 40%)}.pulse path{fill:none;stroke:currentColor;stroke-width:2;animation:heartbeat var(--beat) linear 1200}.hearts{display:flex;flex-wrap:wrap;grid-column:1 / -1;align-items:center;gap:.1em;font-size:1.15em}.hearts .icon{display:block;stroke:#6c8494}.hearts .full .icon{fill:#ff5d73;stroke:#ff5d73}.calls h3{margin-bottom:.3em;color:var(--muted);font-size:.88em}.calls li{display:grid;grid-template-columns:auto 1fr auto;align-items:center;gap:.5em;width:100%;height:2.1em;font-size:.92em}.calls .name{display:block;line-height:1.1}.calls .what{color:var(--muted);font-size:.8em;font-weight:400}.calls .piece{font-size:1.25em}.verdict{display:flex;align-items:center;gap:.2em;color:var(--muted);font-weight:700;white-space:nowrap}.success .verdict .icon{color:#1c9c4d}.buzz .verdict .icon,.time_up .verdict .icon{color:#f0443c}@keyframes heartbeat{to{translate:-60px}}
`);function Be(o){let e=o.querySelector('.scores [aria-current="true"]');if(!e)return;let t=e.parentElement,[i,a]=[e.getBoundingClientRect(),t.getBoundingClientRect()];t.scrollTop+=i.top-a.top-(a.height-i.height)/2}function Jo(o,e,t){let{texts:i,state:a}=o,r=X(a.game,e.specialist_cards),n=i.say("specialist_for",{ailments:i.list(r.map(d=>i.ailment(d)))}),s=e.seat===a.attempt?.seat;return l`<li
class=${r.length?"with-cards":""}
style=${q(e.seat)}
aria-current=${s}
>
${O(e.seat)} ${U(e.name)}
<span class="score">${t?u("crown"):""}${Le(o,e.score)}</span>
${r.length?l`<span class="cards" role="img" aria-label=${n} title=${n}>
${r.map(_)}
</span>`:""}
</li>`}function Fe(o){let{players:e}=o.state,t=Math.max(1,...e.map(a=>a.score)),i=!k(o).team&&e.length>1;return l`<ul class="scores of-${e.length}" aria-label=${o.texts.say("scores")}>
${e.map(a=>Jo(o,a,i&&a.score===t))}
</ul>`}var Qo="h14l3-4 3 4h5l3 5 4-20 4 24 3-9h6q4-7 8 0h7",io=12;function Ne({texts:o,state:{team:e},clock:t}){if(!e)return"";let{buzzes_allowed:i,buzzes_left:a}=e,r=Math.min(a/i,e.remaining/e.time_limit),n=Array.from({length:i>io?1:i},(s,d)=>l`<span class=${d<a?"full":""}>${u("heart")}</span>`);return l`<section
class="vitals ${r<=.25?"critical":r<=.5?"weak":""}"
aria-label=${o.say("vitals")}
>
<svg class="pulse" viewBox="0 0 600 32" preserveAspectRatio="xMinYMid slice" aria-hidden="true">
<path d="M0 20${Qo.repeat(11)}" />
</svg>
<operation-countdown
.remaining=${e.remaining}
.clock=${t}
.running=${e.ends_at!==null}
></operation-countdown>
<div class="hearts" role="img" aria-label=${o.say("buzzes_left",{count:a})}>
${n}${i>io?a:""}
</div>
</section>`}var Zo={success:"check",buzz:"bolt",time_up:"clock",skipped:"skip",retired:"close"};function ei(o,e){let{texts:t,state:i}=o,a=N(i.game,e.ailment),r=a?t.ailment(a):"",n=e.fee===null?t.say("got_it"):te(o,e.fee),s=t.say(`call.${e.type}`,{fee:n});return l`<li class=${e.type}>
${a?_(a):u("tweezers")}
<span>
${e.type==="retired"?"":l`<bdi class="name">${e.player}</bdi>`}
<bdi class="name what" title=${r}>${r}</bdi>
</span>
<span class="verdict">${u(Zo[e.type]??"flag")}${s}</span>
</li>`}var ti=({height:o,em:e})=>({"no-rows":o<3.6*e}),He=o=>l`<section class="calls" ${Z(ti)}>
<h3>${o.texts.say("calls")}</h3>
${o.state.calls.length?l`<ol>
${[...o.state.calls].reverse().map(e=>ei(o,e))}
</ol>`:l`<p class="hint">${o.texts.say("calls.none")}</p>`}
</section>`;var ao=(o,e)=>l`<operation-bedside .art=${o} .mood=${e}></operation-bedside>`;var oi=({texts:o})=>l`<div class="inline">
<p role="alert">${o.say("error.not_loaded")}</p>
${$(o.say("reload"),"rematch",()=>location.reload(),"primary")}
</div>`;function le(o){let e,t=a=>l`<style>
${e.styles}
</style>
${e.view(a)}`,i=async a=>(e=await o().catch(()=>{}),e?t(a):oi(a));return a=>ye(e?t(a):i(a))}var rt=16,ii=160;function ai(o,e){let t=Math.max(1,Math.min(...e)),i=Math.max(4,Math.max(...e)/t);for(let r=1;r<rt;r*=2)i=Math.sqrt(i);let a=0;for(let r=t*Math.sqrt(i);a<rt&&o>r;r*=i)a++;return a/rt}var nt=({players:o,attempt:e},t)=>({fee:e?.ailment&&e.fee||t.fee,width:o.find(i=>i.seat===e?.seat)?.width??100,twist:!!e?.twist});function ro(o,e,t=o.game.ailments.map(({fee:i})=>i)){let[i,{practice:a}]=[o.game,o.attempt],{fee:r,width:n,twist:s}=nt(o,e);return{seed:kt(`${i.course_seed??i.id} ${e.id} ${r}`),kind:e.kind,level:a?0:ai(r,t),width:a?Math.max(n,ii):n,twist:s,practice:a}}var st=le(()=>import("./define-ZCURZUKI.js"));function no(o,e,{mood:t,watching:i,run:a}){let{texts:r,state:n,info:s,send:d}=o,[c,f]=[n.game,n.attempt],y=(s.editions.find(({id:b})=>b===c.edition)??c).ailments.map(({fee:b})=>b),A=async b=>!!await d(b==="touch"?Re(o,e):Y(o,"succeed",e)),h=b=>Se(`${f.number} ${e.id}`,l`${st(o)}<operation-tweezers
.plan=${ro(n,e,y)}
.ailment=${e}
.skin=${b.skin}
.label=${r.say("tweezers",{ailment:r.ailment(e)})}
.forgiving=${f.forgiven_left>0}
.report=${i||a?void 0:A}
.run=${a}
>${ao(b,t)}</operation-tweezers
>`);return _t(c.patient,b=>zt(e,()=>h(b)))}function ri(o){let{texts:e,state:t}=o;if(t.paused!=="conferring"){if(t.paused)return w(o,e.say("resume"),"play",x(t,"resume"),{look:"big primary"});if(t.phase==="ready")return w(o,e.say("begin"),"play",F(t,"begin"),{look:"big seat"});if(!(t.phase!=="setup"&&t.phase!=="replace"))return w(o,e.say("pieces_in"),"check",F(t,"pieces_in"),{look:"big"})}}function ni(o){let{texts:e,state:t,target:i}=o,{game:a,attempt:r,phase:n,paused:s}=t;if(a?.played_on!=="toy"||!r||s)return[];let d=n==="ready"&&r.by_hand&&r.touch_by_hand;if(!d&&n!=="operating"&&n!=="settling")return[];let c=m=>({look:`big ${d?`early-${m}`:m}`,wary:d}),f={...Re(o,i),forgiven_left:r.forgiven_left};return[r.by_hand&&w(o,e.say("got_it"),"check",Y(o,"succeed",i),c("good")),r.touch_by_hand&&w(o,e.say("buzz"),"bolt",f,c("bad"))].filter(Boolean)}function so(o){let[e,t]=[ri(o),ni(o)];return l`${z(o,i=>i!=="undo"&&i!=="pause")}
${e?l`<div class="actions">${e}</div>`:""}
${t.length?l`<div class="actions">${t}</div>`:""}`}function si({texts:o,state:e,target:t},i){return i?l`<div class="picker" role="group" aria-label=${o.say("choose_piece")}>
${X(e.game,e.remaining).map(a=>Ee(o,a,a.id===t?.id,i))}
</div>`:""}function li({state:o,records:e,target:t}){let{game:i}=o,r=(i.guest?void 0:$e(e,H(o)?.name??""))?.ailments.find(({id:c})=>c===t?.id);if(i.played_on!=="screen")return r?.best_times[i.played_on];let{fee:n,width:s,twist:d}=(t&&nt(o,t))??{};return r?.course_times.find(c=>c.fee===n&&c.width===s&&c.twist===d)?.seconds}function di(o){let{texts:e,state:t,target:i}=o,{attempt:a}=t,{buzz_seconds:r}=k(o),n=li(o),s=a?.practice?e.say("practice"):a?.forgiven_left&&e.say("forgiven_left",{count:a.forgiven_left});return l`<div class="facts">
${i&&k(o).scoring==="money"?l`<span class="fee">${te(o,a?.ailment&&a.fee||i.fee)}</span>`:""}
${s?l`<span class="fact">${u("shield")}${s}</span>`:""}
${r?l`<span class="fact">${u("clock")}${e.say("buzz_costs",{count:r})}</span>`:""}
${n?l`<span class="fact best"
>${u("clock")}${e.say("best_time",{time:e.seconds(n)})}</span
>`:""}
</div>`}function lo(o,e){let{texts:t,state:i,target:a}=o,r=H(i);if(!r||i.phase==="setup"||i.phase==="replace")return l`<section class="turn">
<header>
${u("tweezers")}
<h2>${t.say(i.phase==="setup"?"setup.title":"replace.title")}</h2>
</header>
<div class="needed">${X(i.game,i.missing).map(_)}</div>
</section>`;let{role:n}=i.attempt;return l`<section class="turn ${n} ${e?"choosing":""}">
<header>
${O(r.seat)}
<div>
<small>${n==="specialist"?u("star"):""}${t.say(`role.${n}`)}</small>
<h2 class=${r.name.length>14?"long":""}><bdi>${r.name}</bdi></h2>
</div>
</header>
<div class="operation">
<div class="plate">${a?_(a):u("tweezers")}</div>
<div class="about">
<small>${a?t.say(`kind.${a.kind}`):""}</small>
<h3>${a?t.ailment(a):t.say("any_piece")}</h3>
${di(o)}
</div>
</div>
${si(o,e)}
</section>`}function ci({handover:o,game:e,players:t}){return o?.waits_for==="tweezers"?"prompt.tweezers":o?.reason==="nobody_playing"||o?.reason==="piece_back"?`prompt.${o.reason}`:o?.waits_for==="begin"?"prompt.manual":e?.played_on==="screen"||t.length===1?"prompt.get_ready":"prompt.pass"}function mi({game:o,attempt:e},t){return e?.practice?"prompt.practice":o?.played_on==="screen"?`prompt.screen.${t?.kind??"remove"}`:e?.by_hand||e?.touch_by_hand?"prompt.by_hand":"prompt.operating"}function lt({texts:o,state:e,target:t}){let{phase:i,paused:a,game:r,missing:n}=e;if(a)return o.say(`prompt.paused.${a}`)||o.say("prompt.paused.referee");if(i==="ready")return o.say(ci(e),{name:H(e)?.name??""});if(i==="operating")return o.say(mi(e,t));if(i==="settling")return o.say("prompt.settling");let s=o.list(X(r,n).map(c=>o.ailment(c))),d=n.length;return o.say(d>3?"prompt.missing_many":"prompt.missing",{count:d,ailments:s})}function dt({texts:o,state:e,clock:t}){let{timer:i,handover:a,game:r,paused:n}=e,s=a?.waits_for==="countdown"&&!n?a.remaining:null;return s===null&&!i?"":l`<operation-countdown
class="ring"
aria-label=${o.say(s===null?"time_left":"starts_in")}
.remaining=${s??i.remaining}
.total=${s===null?i.limit:Math.max(s,r?.handover??0,1)}
.clock=${t}
.running=${s!==null||i.ends_at!==null}
.gentle=${s!==null}
></operation-countdown>`}var co=o=>l`<section class="prompt">
${dt(o)}
<p>${lt(o)}</p>
</section>`;function mo({paused:o,phase:e},t){return o?"asleep":t?.mood??(e==="operating"||e==="settling"?"worried":"calm")}function pi(o,e){let{texts:t,state:i,target:a}=o,{game:r,phase:n,paused:s,remaining:d,missing:c}=i;return r.played_on==="screen"&&n==="operating"&&!s&&a?no(o,a,{mood:mo(i,e.moment)}):re({who:r.patient,mood:mo(i,e.moment),label:t.say("patient",{count:R(i)}),ailments:r.ailments,present:n==="settling"?d.filter(f=>f!==a?.id):d,target:c.length||s||n==="settling"?null:a?.id,missing:c})}function ct(o,{text:e,event:t}){let i=e==="moment.success"&&k(o).scoring!=="money",a={name:t.player??"",fee:te(o,t.fee??0)};return o.texts.say(i?"moment.got_it":e,a)}var fi={good:"check",bad:"bolt",mild:"shield"},ui=(o,e)=>e&&l`<div class="callout ${e.tone}">
${u(e.event.type==="time_up"?"clock":fi[e.tone])}
<span>${ct(o,e)}</span>
</div>`,mt=o=>w(o,o.texts.say("undo"),"undo",Ut(o.state),{enabled:o.state.can_undo});function po(o,e){let{texts:t,state:i,open:a}=o,r=i.game.ailments.length-i.game.retired.length,n=i.missing.length?void 0:i.attempt?.seat;return l`<div class="play" style=${n?q(n):""}>
<div class="column">
${lo(o,e.choose)}${co(o)}${so(o)}${i.game.played_on==="screen"?st(o):""}
</div>
<div class="stage ${e.moment?.tone??""}">${pi(o,e)}${ui(o,e.moment)}</div>
<div class="column">
${Ne(o)}${Fe(o)}
<label class="progress">
${t.say("operations_left",{count:R(i)})}
<progress max=${r} value=${r-R(i)}></progress>
</label>
${He(o)} ${z(o,s=>s==="undo"||s==="pause")}
<div class="referee">
${mt(o)}
${w(o,t.say("pause"),"pause",x(i,"pause"),{enabled:!i.paused})}
${$(t.say("referee"),"whistle",()=>a("referee"))}
</div>
</div>
</div>`}var hi=Array.from({length:44},(o,e)=>`left:${e*37%100}%;--hue:${e*47};--fall:${3+e*7%5/2}s;--wait:${e*13%22/7}s`),fo=o=>o.game.ailments.length-R(o)-o.game.retired.length,me=o=>fo(o)&&!(o.team&&R(o))?o.players.filter(({seat:e})=>o.winners.includes(e)):[],pt=o=>me(o).length?"happy":o.team?.outcome==="lost"?"dizzy":"calm";function pe({texts:o,state:e}){let{team:t,players:i}=e,a=me(e).map(({name:r})=>r);if(t?.outcome==="lost")return o.say("finale.lost");if(!a.length)return o.say("finale.over");if(t)return o.say("finale.won");if(i.length===1){let r=R(e)&&e.ending!=="time_up";return o.say(r?"finale.over":"finale.solo",{name:a[0]})}return o.say("finale.winners",{count:a.length,names:o.list(a)})}function gi(o){let{state:e,records:t}=o,{mode:i,played_on:a,edition:r,ailments:n,retired:s,course_seed:d}=e.game;if(!k(o).solo||R(e)||e.game.guest)return;let c=n.map(({id:m})=>m).filter(m=>!s.includes(m)),f=a==="screen"&&d!==null?e.players[0].width:null;return $e(t,e.players[0].name)?.solo_bests.find(m=>m.mode===i&&m.played_on===a&&m.edition===r&&m.width===f&&[...m.ailments].sort().join()===c.sort().join())}function bi(o){let{texts:e,state:t}=o,{team:i}=t;if(i?.outcome==="lost")return e.say(i.buzzes_left?"finale.no_time":"finale.no_buzzes");if(i&&me(t).length)return e.say("buzzes_left",{count:i.buzzes_left});let a=gi(o),r=e.say("finale.cured",{count:fo(t)});return a?`${r} \xB7 ${e.say("best_time",{time:e.seconds(a.seconds)})}`:r}function yi(o,e){let{players:t,team:i}=o.state,a=me(o.state),r=Math.max(1,...t.map(({score:c})=>c)),n=1+t.filter(({score:c})=>c>e.score).length,s=a.includes(e),d=i||!a.length?u("heart"):t.length>1?n:u("star");return l`<li
class=${s?"winner":""}
style="${q(e.seat)};--share:${i?.6:e.score/r}"
>
${s?u("crown"):""}${O(e.seat)} ${U(e.name)}
<div class="block"><b>${d}</b>${Le(o,e.score)}</div>
</li>`}function uo(o,e){let{texts:t,state:i}=o,a=me(i).length>0,r=pe(o),n=[...i.players].sort((s,d)=>i.team?0:d.score-s.score);return l`<div class="finale">
<div class="stage">
${re({who:i.game.patient,dancing:a,mood:pt(i),label:t.say("patient",{count:R(i)}),ailments:i.game.ailments,present:R(i)?i.remaining:[],mended:s=>!i.game.retired.includes(s)})}
</div>
<section class="result">
<h2 class=${r.length>32?"long":""}>${r}</h2>
<p>${bi(o)}</p>
<ol class="podium of-${n.length}" aria-label=${t.say("scores")}>
${n.map(s=>yi(o,s))}
</ol>
${z(o)}
<div class="again">
${w(o,t.say("rematch"),"rematch",x(i,"rematch"),{look:"big primary",wary:!0})}
${$(t.say("new_game"),"plus",e)}${mt(o)}
</div>
</section>
${a?l`<div class="confetti" aria-hidden="true">
${hi.map(s=>l`<i style=${s}></i>`)}
</div>`:""}
</div>`}var fe=class extends K{render(){let{texts:e}=this,{table:t,trouble:i,clock:a}=this.feed,r=t?.link==="protocol_mismatch"?null:t?.state,n=r&&t?.info&&{texts:e,state:r,info:t.info,clock:a};return l`<div class="scoreboard" lang=${e.language} style=${q(r?.attempt?.seat??1)}>
<header>
${i?this.line(C("asleep"),e.say(`trouble.${i}`)):this.summary(n)}
${n?.state.game?dt(n):""}
</header>
${at(e,this.feed)}${n?.state.game?[Ne(n),Fe(n)]:""}
</div>`}updated(){Be(this.renderRoot)}line(e,t,i=this.feed.table?.name){return l`${e}
<div role="status">
<h2>${t}</h2>
<p class="hint">${i}</p>
</div>`}summary(e){let{texts:t,state:i}=e;if(!i.game)return this.line(C("calm"),t.say("no_game"));let{patient:a}=i.game;if(i.phase==="finished")return this.line(C(pt(i),a),pe(e));if(i.paused)return this.line(C("asleep",a),t.say("paused"));let r=H(i);if(!r||i.phase==="setup")return this.line(C("calm",a),t.say("setup.title"));let n=N(i.game,i.attempt.ailment);return this.line(n?_(n):C("worried",a),`${t.say(`role.${i.attempt.role}`)} ${r.name}`,n?t.ailment(n):t.say("operations_left",{count:R(i)}))}};fe.styles=[Pe,_e,Ie,Ge,oo];var ft=o=>k(o).free_choice&&!!o.state.attempt?.by_hand,De=class{constructor(e){this.commands=e}target(e){let{game:t,attempt:i,remaining:a,calls:r}=e.state;if(i?.ailment||!ft(e))return N(t,i?.ailment);if(k(e).scoring!=="money"&&t.played_on!=="screen")return;let n=[this.untold,r.at(-1)?.ailment,a[0]];return N(t,n.find(s=>s&&a.includes(s)))}async choose({state:e,info:t},i){L(t,"choose")?await this.commands.send(F(e,"choose",{ailment:i})):this.untold=i}confirm(e){let{state:t,info:i}=e,a=this.target(e);if(t.phase!=="operating"||t.paused||t.attempt?.ailment||!a)return;let r=`${t.game.id} ${t.attempt.number}`;r===this.toldFor||!L(i,"choose")||(this.toldFor=r,this.commands.mention(F(t,"choose",{ailment:a.id})))}};function ho(o,{type:e,ailment:t,winners:i}){let a=St(o)?.voice;a&&(e==="game_started"&&G(a.hello),e==="touch_forgiven"&&G(a.wince,.25),e==="buzz"&&G(a.ouch,.45),e==="success"&&t&&G(Tt(t)?.sound??a.piece(t),.55),e==="success"&&G(a.giggle,1.35),e==="game_over"&&i?.length&&G(a.song,2.7))}var vi={buzz:{tune:"buzz",callout:{text:"moment.buzz",mood:"ouch",tone:"bad"}},touch_forgiven:{tune:"oops",callout:{text:"moment.forgiven",mood:"wince",tone:"mild"}},time_up:{tune:"sigh",callout:{text:"moment.time_up",mood:"dizzy",tone:"bad"}},success:{tune:"cheer",callout:{text:"moment.success",mood:"giggle",tone:"good"}},run_restarted:{callout:{text:"moment.restart",mood:"ouch",tone:"bad"}},attempt_started:{tune:"go"},time_warning:{tune:"tick"}},wi=2200,xi=6e3,go=400,je=class{constructor(e){this.host=e;this.changedAt=-1/0}react(e,t){let{tune:i,callout:a}=vi[e.type]??{},r=performance.now()-this.changedAt<go,n=Vt(e);i&&!(i==="go"&&r)&&!n&&G(i),i==="buzz"&&!n&&navigator.vibrate?.(300),ho(t,e),a&&this.show({...a,event:e}),e.type==="game_over"&&G(e.winners?.length?"fanfare":"sigh"),e.type==="personal_best"&&this.celebrate(e),["undone","game_started","game_aborted"].includes(e.type)&&(this.show(void 0),this.celebrate(void 0))}show(e){clearTimeout(this.momentTimer);let t=this.changedAt+go-performance.now();if(t>0){this.momentTimer=setTimeout(()=>this.show(e),t);return}(e??this.moment)&&(this.changedAt=performance.now()),this.moment=e,e&&(this.momentTimer=setTimeout(()=>this.show(void 0),wi)),this.host.requestUpdate()}celebrate(e){clearTimeout(this.bestTimer),this.personalBest=e,e&&(this.bestTimer=setTimeout(()=>this.celebrate(void 0),xi)),this.host.requestUpdate()}};var $i=async o=>{let e=await navigator.wakeLock.request("screen");return e.onrelease=o,()=>{e.onrelease=null,e.release()}},ki=async o=>{let e=Object.assign(document.createElement("canvas"),{width:2,height:2}),t=e.getContext("2d"),i=e.captureStream(),a=Object.assign(document.createElement("video"),{muted:!0,playsInline:!0,srcObject:i});a.setAttribute("aria-hidden","true"),a.style.cssText="position:fixed;left:0;bottom:0;width:2px;height:2px;opacity:.01;pointer-events:none",document.body.append(a);let r=setInterval(()=>t.fillRect(0,0,2,2),100),n=()=>{a.onpause=null,a.remove(),i.getTracks().forEach(s=>s.stop())};try{await a.play()}catch(s){throw n(),s}finally{clearInterval(r)}return a.onpause=o,n},bo=["visibilitychange","pointerup","keyup"];var Ve=class{constructor(e,t){this.isWanted=t;this.attached=!1;this.asking=!1;this.release=()=>{this.letGo?.(),this.letGo=void 0};this.review=async()=>{if(!this.wanted)return this.release();this.letGo||this.asking||(this.asking=!0,this.letGo=await $i(this.release).catch(()=>ki(this.release)).catch(()=>{}),this.asking=!1,this.wanted||this.release())};e.addController(this)}hostConnected(){this.attached=!0,this.reviewer=setInterval(this.review,2e4);for(let e of bo)document.addEventListener(e,this.review,!0);this.review()}hostDisconnected(){this.attached=!1,clearInterval(this.reviewer);for(let e of bo)document.removeEventListener(e,this.review,!0);this.release()}hostUpdated(){this.review()}get wanted(){return this.attached&&!document.hidden&&this.isWanted()}};var oe;function yo({id:o,text:e,language:t},i){if(o===oe?.id)return;if(!ne()||!window.speechSynthesis)return i();let a=new SpeechSynthesisUtterance(e);a.lang=t,a.onend=a.onerror=i,oe&&qe(oe.id),oe={id:o,utterance:a},speechSynthesis.speak(a)}function qe(o=oe?.id){oe&&o===oe.id&&speechSynthesis.cancel()}var Ue=class{constructor(e,t){this.host=e;this.feed=t;this.hasPlayed=!1;this.unanswered=new Set;this.dismissals=0;this.shown={};this.send=async e=>{let t=JSON.stringify(e);if(this.unanswered.has(t))return;this.unanswered.add(t),this.hasPlayed||="game"in e,this.dismiss();let{dismissals:i}=this;try{return await this.request(e)}catch(a){let{code:r,message:n}=a??{},s=typeof r=="string"?{order:e,code:r,message:n}:{order:e};i===this.dismissals&&(this.refusal=s),this.host.requestUpdate();return}finally{this.unanswered.delete(t)}};this.mention=e=>this.request(e).catch(()=>{});this.dismiss=()=>{this.dismissals++,this.refusal&&this.host.requestUpdate(),this.refusal=void 0}}enter(e){e!==this.shown.scene&&this.refusal===this.shown.refusal&&(this.refusal=void 0),this.shown={scene:e,refusal:this.refusal}}request({action:e,...t}){let{language:i}=this.host;return this.feed.request("operation/card/command",{action:e,arguments:t,language:i})}};function vo({texts:o,feed:e,room:t,menuFor:i,open:a,flipSound:r}){let n=s=>{let d=t[s],c=()=>e.request("operation/room/set",{[s]:!d}).catch(()=>{});return!e.trouble&&typeof d=="boolean"?T(o.say(s),s,c,d):""};return l`<header class="bar">
${i?T(o.say("menu"),"menu",()=>ze(i,"hass-toggle-menu")):C("calm")}
<h1><slot name="title">${e.table?.name??"Operation"}</slot></h1>
${n("lights")}${n("voice")}
${T(o.say("sound"),"sound",r,ne())}
${e.trouble?"":[T(o.say("dialog.fame"),"trophy",()=>a("fame")),T(o.say("dialog.help"),"help",()=>a("help"))]}
</header>`}function Si({texts:o,state:e,target:t}){let i=H(e);return i?l`<p class="subject">
${O(i.seat)}${U(i.name)}
${t?l`${_(t)}<span>${o.ailment(t)}</span>`:""}
</p>`:""}function wo(o,e){let{texts:t,state:i,open:a}=o,r=i.attempt?.number!==e.screen.state.attempt?.number,n=r?e.screen:o,{solo:s,scoring:d}=k(o),c=!r&&!!i.attempt&&i.phase!=="setup"&&!Et(i),f={enabled:c,closes:!0};return l`${Si(n)}${r?l`<p class="hint" role="status">${t.say("referee.over")}</p>`:""}
<div class="menu">
${w(o,t.say("referee.succeed"),"check",Y(n,"succeed",n.target),{...f,look:"good",enabled:c&&(!!n.target||d!=="money")})}
${w(o,t.say("referee.fail"),"bolt",Y(n,"fail",n.target),{...f,look:"bad"})}
${s?"":[w(o,t.say("referee.skip"),"skip",F(n.state,"skip"),f),$(t.say("dialog.players"),"people",()=>a("players"))]}
${$(t.say("dialog.retire"),"help",()=>a("retire"))}
${$(t.say("referee.end"),"flag",()=>a("end"))}
</div>
${z(o)}${He(o)}`}function xo(o){let{texts:e,state:t}=o;return l`<p>${e.say("retire.hint")}</p>
<div class="menu pieces">
${X(t.game,t.remaining).map(i=>w(o,e.ailment(i),_(i),x(t,"retire",{ailment:i.id}),{closes:!0}))}
</div>
${z(o)}`}function $o(o){let{texts:e,state:t,open:i}=o;return l`<div class="menu single">
${$(e.say("end.cancel"),"play",()=>i(),"primary")}
${w(o,e.say(`end.finish.${k(o).scoring}`),"trophy",x(t,"finish"))}
${w(o,e.say("end.abort"),"close",x(t,"abort"))}
</div>
${z(o)}`}var ut=({phase:o})=>["setup","ready","replace"].includes(o),ko=({texts:o,state:e})=>ut(e)?"":l`<p class="hint">${o.say("players.wait")}</p>`;function So(o){let{texts:e,state:t,send:i,open:a,dismiss:r}=o,n=({seat:d,name:c,...f})=>l`<li class="player">
${O(d)}${U(c)}
${we(e.say("little_one"),"little",ke(f),c,m=>i(x(t,"set_player",{player:{name:c,little_one:m}})))}
${t.players.length>1?T(e.say("players.leave",{name:c}),"close",()=>a("leave",c)):""}
</li>`,s=async d=>{d.preventDefault();let c=d.target,f=c.querySelector("input").value.trim();await i(x(t,"join",{player:{name:f}}))&&c.reset()};return l`${ko(o)}
<ul class="players">
${qt(t.players,({name:d})=>d,n)}
</ul>
${t.players.length<6?l`<form class="inline" @submit=${s} @input=${r}>
<input required aria-label=${e.say("players.new")} placeholder=${e.say("players.new")} />
<button class="button primary" ?disabled=${!ut(t)}>
${u("plus")}${e.say("players.join")}
</button>
</form>`:""}
${z(o)}`}function _o(o,{about:e=""}){let{texts:t,state:i,send:a,open:r}=o,n=()=>r("players"),s=async()=>await a(x(i,"leave",{name:e}))&&n();return l`<p>${t.say("leave.ask",{name:e})}</p>
${ko(o)}
<div class="menu">
${$(t.say("leave.stay",{name:e}),"play",n,"primary")}
${$(t.say("players.leave",{name:e}),"close",s,"",ut(i))}
</div>
${z(o)}`}var ue={help:{view:({texts:o})=>Me(o)},fame:{view:le(()=>import("./fame-I55JTG2A.js")),wide:!0},editions:{view:le(()=>import("./editions-CDRPS67D.js")),wide:!0},toy:{view:le(()=>import("./toy-test-OPBZIJ4H.js")),wide:!0,betweenGames:!0},referee:{view:wo,inGame:!0},retire:{view:xo,inGame:!0},end:{view:$o,inGame:!0},leave:{view:_o,inGame:!0},players:{view:So,inGame:!0}};var _i=1e3,We=class{constructor(e,t,i,a){this.feed=t;this.commands=i;this.dialog=a;this.shown=!1;this.covered=!1;this.tell=()=>{let{shown:e,covered:t}=this.now(),i=this.feed.table?.state;i&&(t||this.covered)&&this.commands.mention(x(i,"confer",t?{}:{seconds:0})),e&&this.commands.mention({action:"present"}),this.shown=e,this.covered=t};e.addController(this)}hostConnected(){this.repeater=setInterval(this.tell,_i)}hostDisconnected(){clearInterval(this.repeater),clearTimeout(this.deadline)}hostUpdated(){let{shown:e,covered:t}=this.now();(e!==this.shown||t!==this.covered)&&this.tell(),clearTimeout(this.deadline);let{timer:i,team:a}=this.feed.table?.state??{},r=[i,a].flatMap(s=>s?.ends_at?s.remaining:[]),n=this.feed.clock.since+Math.min(...r)*1e3-performance.now();e&&r.length&&n>0&&(this.deadline=setTimeout(this.tell,n))}now(){let{state:e,info:t}=this.feed.table??{};if(!e||!t||this.feed.trouble||document.hidden||!Q(e))return{shown:!1,covered:!1};let i=this.dialog(),a=!!(i&&(i.inGame||this.commands.hasPlayed))&&L(t,"confer");return{shown:e.game.played_on==="screen"&&(a||!i)&&L(t,"present"),covered:a}}};var To=g(`.finale{position:relative;display:grid;grid-template:minmax(6em,1fr) auto / minmax(0,1fr);gap:1em;height:100%;padding:.3em 1em 1em;overflow:hidden auto}.result{z-index:1;display:flex;flex-direction:column;justify-content:safe center;gap:.5em;text-align:center}.result h2{font-size:2.2em;line-height:1.05;text-wrap:balance;animation:pop .5s ease-out}.result h2.long{font-size:1.4em}.result>p{color:var(--muted);font-size:1.1em;font-weight:700}.podium{display:flex;align-items:end;justify-content:center;gap:.4em;margin:.4em 0 .8em;border-bottom:.25em solid var(--line);--rise: 3em}.podium:is(.of-5,.of-6){font-size:.78em}.podium li{display:grid;flex:0 1 8em;grid-template-columns:minmax(0,1fr);justify-items:center;gap:.15em}.podium .name{max-width:100%}.podium .icon-crown{margin-bottom:-.4em;font-size:1.9em;rotate:-8deg;z-index:1}.podium .winner .badge{font-size:1.4em}.block{width:100%;height:calc(3.8em + var(--share) * var(--rise));padding-top:.3em;border-radius:.8em .8em 0 0;background:var(--seat);box-shadow:inset 0 .25em #ffffff40;color:#fff;font-weight:700;overflow-wrap:normal;transform-origin:bottom;animation:rise .7s ease-out}.block b{display:block;font-size:1.7em}.again{display:grid;grid-template-columns:1fr 1fr;gap:.6em;width:min(100%,26em);margin-inline:auto}.again .big{grid-column:span 2}.confetti{position:absolute;inset:0;overflow:hidden;pointer-events:none}.confetti i{position:absolute;top:-1.5em;width:.6em;height:1em;border-radius:.15em;background:hsl(var(--hue) 90% 60%);animation:fall var(--fall) var(--wait) linear 3}.confetti i:nth-child(3n){height:.6em;border-radius:50%}:where([data-fit~=landscape]) .finale{grid-template:minmax(0,1fr) / minmax(0,1fr) minmax(0,1.5fr);max-width:70em;margin:auto;gap:2em}:where([data-fit~=landscape][data-fit~=tall]) .result h2{font-size:3.6em}:where([data-fit~=landscape][data-fit~=tall]) .result h2.long{font-size:2.2em}:where([data-fit~=landscape][data-fit~=tall]) .podium{--rise: 6em;font-size:1.25em}:where([data-fit~=landscape][data-fit~=tall]) .podium:is(.of-5,.of-6){font-size:1.05em}:where([data-fit~=low]) .result{font-size:.85em}:where([data-fit~=low]) .podium{--rise: 1.2em;margin:0}@keyframes rise{0%{scale:1 0}}@keyframes fall{to{translate:3em calc(1.05 * var(--box-height));rotate:620deg}}
`);var zo=g(`.steps li{display:flex;align-items:center;gap:.9em;padding:.45em 0}.steps svg{width:5em;height:3.3em}.steps .icon{fill:var(--gold);stroke:#b97d00;stroke-width:1.2}
`);var Co=g(`operation-lobby{display:grid;grid-template:minmax(0,1fr) auto / minmax(0,1fr);height:100%}.form>.column{display:contents}.form .stage{display:none}.form{display:grid;align-content:start;gap:.8em;padding:.3em .8em .8em;overflow:auto}.panel{display:flex;flex-direction:column;gap:.65em;padding:.9em;border-radius:1.2em;background:var(--surface);box-shadow:var(--shadow)}.who .round{width:2.3em;min-height:2.3em}.who .player{gap:.25em}.who .hint{display:flex;gap:.5em}.spare,.spare>div{display:none}:where([data-fit~=two-steps]).spare li:nth-child(n+3){display:none}:where([data-fit~=steps]).spare>div{display:block;padding:.7em .8em .4em;border-radius:.9em;background:var(--tint);font-size:.82em}:where([data-fit~=steps]).spare .steps li{gap:.5em;padding:.25em 0}:where([data-fit~=steps]).spare .steps svg{width:3.6em;height:2.5em}.arrange{display:flex;flex:none;justify-content:end;width:4.6em;color:var(--muted)}:where([data-fit~=cramped]).who .toggle{flex-direction:column;gap:0;padding:0 .4em;border-radius:.7em}:where([data-fit~=cramped]).who .toggle span{font-size:.72em;line-height:1}:where([data-fit~=cramped]).who .round{width:2em}:where([data-fit~=cramped]) .arrange{width:4em}.fair-play{display:grid;gap:.6em;margin:.5em 0;padding:.7em;border:1px solid var(--line);border-radius:.9em}.chips{display:flex;flex:none;flex-wrap:wrap;gap:.35em;font-size:.92em}.chips .quiet{max-width:11em;background:var(--accent-tint);box-shadow:none}.chips span{overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.who header .button{flex:0 1 auto;min-width:min-content;font-size:.92em}.panel header{display:flex;align-items:center;justify-content:space-between;gap:.6em}.box h2{flex:none}.box select{margin-left:auto;font-size:.92em}.box [aria-pressed=false] .piece{opacity:.35;filter:grayscale(1)}operation-lobby footer{display:flex;flex-wrap:wrap;gap:0 .6em;padding:.6em .8em .8em}operation-lobby footer p{width:100%;border-radius:.8em;background:#f0443c2b;font-weight:700;line-height:1.8;text-align:center}operation-lobby footer p:not(:empty){margin-bottom:.5em}operation-lobby footer .refusal{background:var(--bad);line-height:1.25}operation-lobby footer .button{flex:auto;padding-inline:.5em}operation-lobby footer .primary{flex-grow:3}:where([data-fit~=landscape]) operation-lobby{grid-template:minmax(9em,auto) minmax(9em,auto) min-content / minmax(0,1fr) minmax(0,1.5fr);gap:.8em;max-width:84em;margin:auto;padding:.3em 1em 1em}:where([data-fit~=landscape]) .form{display:contents}:where([data-fit~=landscape]) .form>.column{display:flex;flex-direction:column;grid-area:1 / 1 / -1;gap:.8em}:where([data-fit~=landscape]) .form .stage{display:block;flex:1}:where([data-fit~=landscape]) .panel{min-height:0;overflow:auto}:where([data-fit~=landscape]) .box{max-height:max(52%,12em)}:where([data-fit~=landscape]) .box .picker{font-size:.82em;gap:.2em}:where([data-fit~=landscape]) .spare{display:grid;flex:1;align-content:end;contain:size}:where([data-fit~=landscape]) .rules{justify-content:space-between}:where([data-fit~=landscape]) .rules .tiles{display:flex;flex:1 0 auto;flex-direction:column}:where([data-fit~=landscape]) .rules .tiles div{flex:1}:where([data-fit~=landscape]) operation-lobby footer{grid-column:2 / -1;padding:0}:where([data-fit~=landscape][data-fit~=small]) operation-lobby{grid-template:minmax(0,1fr) auto / minmax(0,1fr);gap:.5em;padding:0 .2em .7em}:where([data-fit~=landscape][data-fit~=small]) .form{display:grid;grid-template:max-content 1fr / 1fr 1fr;align-items:start}:where([data-fit~=landscape][data-fit~=small]) .form .panel{max-height:none;min-height:auto;overflow:visible}:where([data-fit~=landscape][data-fit~=small]) .form>.rules{grid-area:1 / 2 / span 2}:where([data-fit~=landscape][data-fit~=small]) .form>.column{grid-area:2 / 1}:where([data-fit~=landscape][data-fit~=small]) operation-lobby footer{grid-column:1;padding-inline:.8em}:where([data-fit~=landscape][data-fit~=small]) .form .stage,:where([data-fit~=landscape][data-fit~=small]) .who .spare{display:none}:where([data-fit~=landscape][data-fit~=large]) .who header{position:sticky;top:-.5em;z-index:1;background:var(--surface);box-shadow:0 -.5em var(--surface)}:where([data-fit~=landscape][data-fit~=large]) operation-lobby{grid-template:minmax(0,1fr) auto / minmax(0,.9fr) minmax(0,1.15fr) minmax(0,1.05fr)}:where([data-fit~=landscape][data-fit~=large][data-fit~=taller]) .tiles .icon{font-size:1.5em}:where([data-fit~=landscape][data-fit~=large][data-fit~=taller]) .tiles div{display:grid;grid-template-columns:1fr 1fr}:where([data-fit~=landscape][data-fit~=large][data-fit~=taller]) .tiles label:last-child:nth-child(odd){grid-column:span 2}:where([data-fit~=landscape][data-fit~=large][data-fit~=taller]) .rules .tiles .many label{flex-direction:row;gap:.4em}
`);var Eo=g(`.play{display:flex;flex-direction:column;gap:.5em;height:100%;padding:.2em .8em .7em;overflow:hidden auto}.play>.stage{flex:1;min-height:13em;transition:border-color .3s,box-shadow .3s}.stage.bad{border-color:#f0443c;box-shadow:0 0 1.2em #ff3b30b3}.stage.good{border-color:#2fbf68}.callout{position:absolute;inset:auto 0 3%;display:flex;align-items:center;gap:.4em;width:fit-content;max-width:94%;margin:auto;padding:.45em .9em;border:.14em solid #fff;border-radius:1.2em;background:var(--good);box-shadow:0 .2em .8em #0006;color:#fff;font-size:1.45em;font-weight:900;overflow-wrap:break-word;rotate:-2deg;pointer-events:none;animation:pop .3s ease-out}operation-tweezers+.callout{inset:1% 0 auto;font-size:1.15em}.callout.bad{background:var(--bad)}.callout.mild{background:var(--gold);color:var(--on-gold)}.referee{display:flex;gap:.4em}.referee .button{flex:auto;padding-inline:.3em;font-size:.92em}.progress{display:grid;gap:.3em;margin-top:.3em;color:var(--muted);font-size:.88em;font-weight:700}progress{width:100%;height:.6em;overflow:hidden;border:0;border-radius:1em;background:var(--line);appearance:none}::-webkit-progress-bar{background:none}::-webkit-progress-value{background:#2bb3a6}::-moz-progress-bar{background:#2bb3a6}:where([data-fit~=upright]) .play>.column{display:contents}:where([data-fit~=upright]) .play>.column>*{flex:none}:where([data-fit~=upright]) .play .calls,:where([data-fit~=upright]) .progress,:where([data-fit~=upright]) .fact.best{display:none}:where([data-fit~=upright]) .play .vitals,:where([data-fit~=upright]) .play .scores{order:-1}:where([data-fit~=upright]) .play .prompt,:where([data-fit~=upright]) .play .refusal,:where([data-fit~=upright]) .actions,:where([data-fit~=upright]) .referee{order:1}:where([data-fit~=upright]) .play .scores{grid-template-columns:repeat(2,1fr);font-size:.88em}:where([data-fit~=upright]) .play .of-1{grid-template-columns:1fr}:where([data-fit~=upright]) .play .scores:is(.of-3,.of-5,.of-6){grid-template-columns:repeat(3,1fr);font-size:.8em}:where([data-fit~=upright]) .play .scores li{column-gap:.3em;padding:.3em .4em}:where([data-fit~=upright]) .play .scores .name{font-size:1em;white-space:nowrap}:where([data-fit~=upright]) .play .scores .badge{font-size:.8em}:where([data-fit~=upright]) .play .cards{font-size:.85em}:where([data-fit~=upright]) .play :is(.of-3,.of-5,.of-6) li{grid-template-columns:auto 1fr}:where([data-fit~=upright]) .play :is(.of-3,.of-5,.of-6) li .badge{grid-row:span 2}:where([data-fit~=upright]) .play :is(.of-3,.of-5,.of-6) .cards{grid-column:1 / -1}:where([data-fit~=upright]) .play .vitals{grid-template-columns:1fr auto auto;padding-block:.2em;font-size:.8em}:where([data-fit~=upright]) .play .hearts{grid-column:auto}:where([data-fit~=landscape]) .play{display:grid;grid-template:minmax(0,1fr) / minmax(15em,1fr) minmax(0,1.55fr) minmax(13.5em,.9fr);gap:.9em;max-width:84em;margin:auto;padding:.3em 1em 1em}:where([data-fit~=landscape]) .play>.column{display:flex;flex-direction:column;gap:.6em}:where([data-fit~=landscape]) .play .scores{flex:0 1 auto;margin:-.4em;padding:.4em;overflow:auto}:where([data-fit~=landscape]) .play .calls{display:flex;flex:1 1 0;flex-direction:column;overflow:hidden;contain:size}:where([data-fit~=landscape]) .play .calls ol{display:flex;flex:1;flex-flow:column wrap;min-height:0}:where([data-fit~=landscape]) .referee{margin-top:auto}:where([data-fit~=landscape]) .referee .button{flex-direction:column;gap:.1em;padding-block:.6em;font-size:.85em}:where([data-fit~=square]) .play{grid-template:auto minmax(0,1fr) / minmax(17em,1fr) 1.6fr;font-size:1.1em}:where([data-fit~=square]) .play>.stage{grid-area:1 / 2 / span 2}:where([data-fit~=square]) .play>.column:first-child{min-height:17.5em}:where([data-fit~=square]) .turn{flex:1 1 auto}:where([data-fit~=square]) .operation{margin-block:auto}:where([data-fit~=square]) .play .scores:is(.of-5,.of-6){font-size:.85em}:where([data-fit~=square]) .referee .button{flex-direction:row;gap:.4em}.play .calls[data-fit~=no-rows]>*{visibility:hidden}@media(max-height:440px){.play .scores li{padding-block:.15em}.play .scores .badge{font-size:.85em}.play .scores:is(.of-5,.of-6) li .badge{grid-row:auto}.play .scores:is(.of-5,.of-6) .cards,.play .fact.best{display:none}.play .turn header,.play .operation{padding-block:.15em}.play .plate{width:3em}.play .about h3{font-size:1.05em}}
`);var Ro=g(`.turn{display:flex;flex-direction:column;overflow:hidden;border-radius:1.2em;background:var(--surface);box-shadow:var(--shadow)}.turn.specialist{box-shadow:0 0 0 .25em var(--gold),var(--shadow)}.turn header{display:flex;flex:none;align-items:center;gap:.6em;padding:.4em .8em;background:var(--seat);color:#fff}.turn header .badge{width:2.8em;height:2.8em;fill:#fff}.turn header .badge path{fill:var(--seat);stroke:var(--seat)}.turn h2{font-size:1.5em;line-height:1.1}.turn h2.long{font-size:1em}.turn small{display:block;font-size:.85em;font-weight:700}.turn small .icon{margin:-.2em .2em 0 0;fill:var(--gold);stroke:none}.operation{display:flex;align-items:center;gap:.8em;min-height:0;padding:.5em .8em;overflow:hidden}.plate{flex:none;width:4.6em;aspect-ratio:1;border-radius:50%;background:linear-gradient(#fff7 0 0),linear-gradient(var(--seat-tint) 0 0) #fff;color:var(--seat)}.plate svg{display:block;width:100%;height:100%;scale:.8}.about small{color:var(--muted)}.about h3{font-size:1.2em;line-height:1.1}.facts{display:flex;flex-wrap:wrap;align-items:center;gap:.2em .6em;margin-top:.3em}.fee{padding:.1em .65em;border-radius:1em;background:var(--gold);color:var(--on-gold);font-size:1.1em;font-weight:900}.fact{display:inline-flex;align-items:center;gap:.2em;color:var(--muted);font-size:.85em;font-weight:700}.turn .picker{display:flex;flex:none;overflow:auto;padding:.2em .6em .6em}.turn .picker button{flex:none;width:4.6em}.needed{display:flex;flex:1;flex-wrap:wrap;place-content:center;gap:.2em;padding:.3em;font-size:1.9em}.prompt{display:flex;align-items:center;justify-content:center;gap:.7em;min-height:3.4em;font-weight:700}.prompt .ring{width:3.4em}.actions{display:flex;flex:none;gap:.6em}.early-good .icon{color:var(--good)}.early-bad .icon{color:var(--bad)}.actions .button{flex:1;min-width:min-content;padding-inline:.4em}:where([data-fit~=landscape]) .actions .button:not(:only-child){flex-direction:column;gap:0;font-size:1.1em}:where([data-fit~=wide]) .turn,:where([data-fit~=wide]) .operation{flex:1 1 auto}:where([data-fit~=wide][data-fit~=tall]) .turn header{padding:.8em 1em}:where([data-fit~=wide][data-fit~=tall]) .turn header .badge{font-size:1.3em}:where([data-fit~=wide][data-fit~=tall]) .turn h2{font-size:2em}:where([data-fit~=wide][data-fit~=tall]) .turn header>h2,:where([data-fit~=wide][data-fit~=tall]) .turn h2.long{font-size:1.25em}:where([data-fit~=wide][data-fit~=tall]) .operation{flex-direction:column;justify-content:center;padding:1em;text-align:center}:where([data-fit~=wide][data-fit~=tall]) .plate{flex:0 1 11em;box-shadow:0 0 0 .5em var(--seat-tint),0 0 0 1.1em var(--seat-tint);margin:.8em 0 1em;width:auto;min-height:0}:where([data-fit~=wide][data-fit~=tall]) .about{max-width:100%}:where([data-fit~=wide][data-fit~=tall]) .about small{font-size:1em}:where([data-fit~=wide][data-fit~=tall]) .about h3{font-size:1.55em}:where([data-fit~=wide][data-fit~=tall]) .facts{justify-content:center;margin-top:.6em}:where([data-fit~=wide][data-fit~=tall]) .fee{font-size:1.6em}:where([data-fit~=wide][data-fit~=tall]) .turn .picker{flex-wrap:wrap;justify-content:center;flex:1 1 0;align-content:start;font-size:.85em}:where([data-fit~=wide][data-fit~=tall]) .choosing .operation{flex:none;flex-direction:row;padding:.6em}:where([data-fit~=wide][data-fit~=tall]) .choosing .plate{flex:none;width:4.2em;margin:0;box-shadow:none}:where([data-fit~=wide][data-fit~=tall]) .choosing .about h3,:where([data-fit~=wide][data-fit~=tall]) .choosing .fee{font-size:1.15em}:where([data-fit~=wide][data-fit~=tall]) .needed{font-size:3em}:where([data-fit~=wide][data-fit~=tall]) .needed .piece:only-child{font-size:2.6em}:where([data-fit~=wide][data-fit~=tall]) .prompt{min-height:5em;font-size:1.08em}:where([data-fit~=wide][data-fit~=tall]) .prompt .ring{width:5em}:where([data-fit~=wide][data-fit~=tall]) .actions{height:5em}:where([data-fit~=wide][data-fit~=tall]) .actions .button{font-size:1.5em}:where([data-fit~=wide][data-fit~=tall]) .actions .button:not(:only-child){font-size:1.3em}
`);var Mo=g(`.menu{display:grid;grid-template-columns:1fr 1fr;gap:.5em}.menu.single{grid-template-columns:1fr}.menu .button{justify-content:start;min-height:3.4em;padding-inline:.7em;text-align:start;overflow-wrap:break-word}.menu.pieces{grid-template-columns:repeat(auto-fill,minmax(9em,1fr))}.pieces .button{flex-direction:column;justify-content:center;gap:.1em;padding-inline:.3em;text-align:center}.pieces .piece{font-size:1.6em}.subject{display:flex;align-items:center;gap:.5em;font-size:1.1em}.subject .name{flex:1 0 auto;max-width:50%}.subject .piece{font-size:1.5em}
`);var Oo=g(`.toy-status{display:flex;flex:none;align-items:center;gap:.5em;font-size:.88em}.toy-status:before{content:"";flex:none;padding:.35em;border-radius:50%;background:var(--line)}.toy-status.connected:before{background:#1fae56}.toy-status.offline:before{background:#f0443c}.toy-status span{flex:1}
`);var Ao=g(`dialog{width:min(32em,100vw - 1.5em);max-width:none;max-height:calc(100dvh - 2em);padding:.7em 1.1em 1.1em;border:1px solid var(--line);border-radius:1.4em;background:var(--surface);box-shadow:0 .5em 3em #0007;color:inherit}dialog.wide{width:min(42em,100vw - 1.5em)}dialog::backdrop{background:#0a1c22a6}dialog>*+*{margin-top:.7em}dialog>header{display:flex;align-items:center;justify-content:space-between;margin-right:-.5em}dialog h2{font-size:1.45em}
`);var Po=g(`:host{contain:size}.theatre{position:relative;display:flex;flex-direction:column;height:100%;background:linear-gradient(#2bb3a624,#2bb3a600 70%) var(--page);font-size:max(.875rem,min(.036 * var(--box-width),.018 * var(--box-height)));-webkit-user-select:none;user-select:none;-webkit-tap-highlight-color:transparent}.theatre[data-fit~=landscape]{font-size:max(13px,min(.015 * var(--box-width),.023 * var(--box-height)))}.bar{display:flex;flex:none;align-items:center;padding:.3em .5em}.bar .portrait{width:3.6em}.bar h1{flex:1;overflow:hidden;font-size:1.2em;text-overflow:ellipsis;white-space:nowrap}.body{position:relative;flex:1;min-height:0}.view{height:100%}.stage{position:relative;min-height:0;overflow:hidden;border:.4em solid #2bb3a69e;border-radius:1.6em;background:repeating-linear-gradient(90deg,#0000 0 1.6em,#ffffff24 0 2.6em) padding-box,linear-gradient(#4fd1c06b 0 0) var(--surface);box-shadow:var(--shadow)}.stage>:first-child{position:absolute;inset:0}.unseen{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}.notices p,.refusal,.personal-best{display:flex;align-items:center;gap:.6em;padding:.5em .9em;border-radius:.8em;background:var(--gold);color:var(--on-gold);font-weight:700}.notices p{margin:0 .8em .5em}.refusal{background:var(--bad);color:#fff;text-align:start}.personal-best{position:absolute;inset:.2em 0 auto;width:fit-content;max-width:92%;margin:auto;box-shadow:0 .3em 1em #0005;pointer-events:none;animation:pop .3s ease-out;border-radius:2em;font-size:1.15em}.trouble{position:absolute;inset:0;display:grid;place-items:center;padding:1em}.trouble:before{content:"";position:absolute;inset:0;background:var(--page);opacity:.65}.trouble.connecting{animation:appear .3s .7s backwards}.trouble>div{position:relative;display:grid;justify-items:center;gap:.7em;max-width:26em;padding:1.6em;border-radius:1.4em;background:var(--surface);box-shadow:0 .4em 2em #0004;text-align:center}.trouble .portrait{width:11em}.trouble h2{font-size:1.5em}@keyframes pop{0%{scale:.7;opacity:0}70%{scale:1.05}}@keyframes appear{0%{opacity:0}}
`);var Io=[Pe,_e,Ie,Po,Ge,Ro,Eo,Co,Oo,To,Ao,Mo,zo];var ht="button, summary, label:not(.field)",Bo=["data-means","aria-label","aria-pressed","open"],gt=o=>[o.textContent.trim(),...Bo.map(e=>o.getAttribute(e))].join("|"),Lo=(o,e)=>Math.min(o.right,e.right)-Math.max(o.left,e.left)>4&&Math.min(o.bottom,e.bottom)-Math.max(o.top,e.top)>4,Ti=(o,e)=>Math.max(o.left-e.left,o.top-e.top,e.right-o.right,e.bottom-o.bottom)<=4,Go=o=>o.hasAttribute("aria-disabled"),Ke=class{constructor(e){this.host=e;this.observer=new MutationObserver(()=>this.review());this.seen=[];this.traces=[];this.onPress=({target:e})=>{let t=e.closest(ht);this.pressed=t?{meaning:gt(t),held:Go(t)}:void 0};this.onInput=({target:e})=>{this.finger??=e.getBoundingClientRect()};this.onClick=e=>{let t=e.target.closest(ht);if(!t)return;let i=!e.detail,a=i?void 0:this.pressed;if(this.pressed=void 0,Go(t)||a&&(a.held||a.meaning!==gt(t))){e.stopPropagation(),e.preventDefault();return}this.hostUpdate();let{clientX:r,clientY:n}=e;this.finger=i?t.getBoundingClientRect():{left:r-16,top:n-16,right:r+16,bottom:n+16}};this.release=()=>{this.hostUpdate(),this.review()};e.addController(this)}hostConnected(){let e=this.host.renderRoot,t={subtree:!0,childList:!0,characterData:!0,attributeFilter:Bo};this.observer.observe(e,t),e.addEventListener("pointerdown",this.onPress,!0),e.addEventListener("input",this.onInput,!0),e.addEventListener("click",this.onClick,!0)}hostDisconnected(){this.observer.disconnect(),clearTimeout(this.timer)}hostUpdate(){for(let e of this.seen)e.control.isConnected&&(e.box=e.control.getBoundingClientRect())}tableChanged(){this.finger=void 0}hold(e){this.traces.push({box:e.getBoundingClientRect(),left:performance.now()}),this.review()}review(){let e=performance.now(),t=this.host.renderRoot,a=[...(t.querySelector("dialog[open]")??t).querySelectorAll(ht)].map(n=>({control:n,meaning:gt(n),box:n.getBoundingClientRect()}));this.traces=this.traces.filter(({left:n})=>e-n<2e3);for(let{meaning:n,box:s}of this.seen)a.some(d=>d.meaning===n&&Ti(d.box,s))||(this.finger?Lo(this.finger,s)&&this.traces.push({meaning:n,box:this.finger,left:e}):this.traces.push({meaning:n,box:s,left:e}));this.seen=a;let r=a.flatMap(n=>{let s=this.waitFor(n,e);return s>0?n.control.setAttribute("aria-disabled","true"):n.control.removeAttribute("aria-disabled"),s>0?s:[]});clearTimeout(this.timer),r.length&&(this.timer=setTimeout(this.release,Math.min(...r)))}waitFor({control:e,meaning:t,box:i},a){let r=this.traces.filter(s=>s.meaning!==t&&Lo(s.box,i));return Math.max(...r.map(({left:s})=>s))+(e.hasAttribute("data-wary")?2e3:1e3)-a}};var zi=30*6e4,P=class extends K{constructor(){super(...arguments);this.menuButton=!1;this.admin=!1;this.room={};this.reactions=new je(this);this.commands=new Ue(this,this.feed);this.choice=new De(this.commands);this.guard=new Ke(this);this.presence=new We(this,this.feed,this.commands,()=>this.opening&&ue[this.opening.name]);this.awake=new Ve(this,()=>Q(this.feed.table?.state)&&performance.now()-this.feed.clock.since<zi);this.open=(t,i)=>{let{screen:a}=this;this.commands.dismiss(),this.opening=t&&a&&{name:t,about:i,screen:a}};this.flipSound=()=>{jt(!ne()),qe(),this.requestUpdate()}}onTableChange(){this.guard.tableChanged()}onGameEvent(t){this.reactions.react(t,this.feed.table?.state?.game?.patient)}onRoomMessage(t){let{say:i}=t;i?yo(i,()=>this.feed.request("operation/room/spoken",{line:i.id}).catch(()=>{})):t.hush!==void 0?qe(t.hush):this.room={...this.room,...t}}get screen(){let{texts:t,admin:i,feed:a,open:r}=this;if(!a.table?.state||!a.table.info||a.table.link==="protocol_mismatch")return;let{state:n,info:s,records:d}=a.table,{send:c,mention:f,refusal:m,dismiss:y}=this.commands,A=this.choice.target({state:n,info:s});return{texts:t,admin:i,feed:a,state:n,info:s,records:d,clock:a.clock,target:A,send:c,mention:f,refusal:m,dismiss:y,open:r}}willUpdate(){let{opening:t}=this,i=this.feed.table?.state,a=Q(i)?i.game.id:void 0,r=t&&ue[t.name].inGame&&a!==t.screen.state.game?.id,n=t&&ue[t.name].betweenGames&&a;t&&(this.feed.trouble||r||n)&&this.open(),a&&(this.leftGame=void 0),this.commands.enter(this.opening??[a,i?.attempt?.number,i?.phase,i?.paused].join())}updated(){this.opening&&!this.dialog.open&&this.dialog.showModal(),!this.opening&&this.dialog.open&&this.dialog.close();let{screen:t}=this;t&&this.choice.confirm(t),Be(this.renderRoot),this.passFocus()}passFocus(){let t=this.shadowRoot,i=document.activeElement===document.body,a=t.querySelector("operation-tweezers");if(a&&!this.opening){let r=this.usedWith==="pointer"&&t.activeElement;this.usedWith&&(i||r)&&a.focus()}else if(i&&this.usedWith==="keyboard"){let r=t.querySelector(this.opening?"dialog button":".big:enabled");r?.focus(),r&&this.guard.hold(r)}}render(){let{screen:t,texts:i,feed:a,room:r,open:n,flipSound:s}=this,d=t&&this.opening?{...t,refusal:void 0}:t;return l`<div
class="theatre"
${Z(Kt)}
lang=${i.language}
data-phase=${t?.state.phase??""}
@pointerup=${Je}
@keyup=${Je}
@pointerdown=${()=>this.usedWith="pointer"}
@keydown=${()=>this.usedWith="keyboard"}
>
${vo({texts:i,feed:a,room:r,open:n,flipSound:s,menuFor:this.menuButton?this:void 0})}
${t&&to(t)}
<div class="body">
<div class="view" ?inert=${!!a.trouble}>${d&&this.view(d)}</div>
${eo(i,a)}
</div>
${this.personalBest()}
<div class="unseen" aria-live="polite" aria-atomic="true">${t&&this.narration(t)}</div>
${this.dialogView(t)}
</div>`}dialogView(t){let{texts:i,opening:a}=this,r=a&&ue[a.name],n=()=>!this.dialog.open&&this.opening&&this.open();return l`<dialog class=${r?.wide?"wide":""} aria-labelledby="title" @close=${n}>
${t&&a?l`<header>
<h2 id="title">${i.say(`dialog.${a.name}`)}</h2>
${T(i.say("close"),"close",()=>this.open())}
</header>
${Se(a,r.view(t,a))}`:""}
</dialog>`}view(t){let{game:i}=t.state;if(Q(t.state)){let a=r=>this.choice.choose(t,r).then(()=>this.requestUpdate());return po(t,{choose:ft(t)?a:void 0,moment:this.reactions.moment})}return!i||i.id===this.leftGame?l`<operation-lobby .screen=${t}></operation-lobby>`:uo(t,()=>{this.commands.dismiss(),this.leftGame=i.id})}personalBest(){let t=this.reactions.personalBest;if(!t)return"";let i={name:t.player??"",time:this.texts.seconds(t.seconds??0)};return l`<p class="personal-best" role="status">
${u("trophy")}${this.texts.say("personal_best",i)}
</p>`}narration(t){let{texts:i,state:a,target:r}=t;if(!Q(a))return a.game?pe(t):"";let{moment:n}=this.reactions,s=H(a),d=s&&`${i.say(`role.${a.attempt.role}`)} ${s.name}`;return n?ct(t,n):[d,r&&i.ailment(r),lt(t)].filter(Boolean).join(". ")}};P.styles=Io,p([v({type:Boolean})],P.prototype,"menuButton",2),p([v({type:Boolean})],P.prototype,"admin",2),p([S()],P.prototype,"opening",2),p([S()],P.prototype,"room",2),p([S()],P.prototype,"leftGame",2),p([yt("dialog")],P.prototype,"dialog",2);var Ci={countdown:B,lobby:ee,theatre:P,scoreboard:fe,"card-editor":se,card:W,panel:j};async function Yl(o){if(customElements.get("operation-card"))return;vt(o);for(let[t,i]of Object.entries(Ci))customElements.define(`operation-${t}`,i);let e={type:"operation-card",name:"Operation",description:"",preview:!0};(window.customCards??=[]).push(e),e.description=(await be(document.documentElement.lang||"en")).say("editor.description")}export{Yl as register};
