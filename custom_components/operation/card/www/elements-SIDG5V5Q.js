// Built from frontend/ by `npm run build`. Do not edit.
import{b as _t,c as ve,d as Nt,e as Gt,f as Ft,g as nt,h as Dt,i as Ht,j as Vt,k as jt,l as rt,m as Ut,n as qt,o as Wt,p as Kt,q as Yt,r as Qt}from"./chunk-RDAQALO4.js";import{a as Ee,c as Zt}from"./chunk-YAU22RTS.js";import{a as se,b as Xt,c as at,d as O}from"./chunk-PGVYMRJ6.js";import{a as be,b as ye}from"./chunk-PBZJWA5N.js";import{a as Tt,b as h,c as q,d as A,e as $,f as T,g as _e,h as B,i as W,j as J,k as Te,l as N,m as ce,n as k,o as ae,p as Bt,q as R,r as ze,t as Ce,u as w,w as z,x as Jt}from"./chunk-3BUCRXTX.js";import{a as Lt}from"./chunk-YDDALW4G.js";import{a as C}from"./chunk-XJW63CBG.js";import{a as y,b as S,c as ge,e as ke,f as Ot,g as Se,h as _,i as Me}from"./chunk-NCNIGESG.js";import{a as Rt}from"./chunk-HZ3VPFMD.js";import{a as It}from"./chunk-MRRBB5AM.js";import{k as we,m as Pt,o as xe,q as At,s as $e}from"./chunk-JC65EBHL.js";import"./chunk-2IMC6M5J.js";import{b as f,c as b,d as ne,g as l,h as U,l as L,m as re,n as zt,o as Ct,q as ot,r as it,t as Mt,u as Et}from"./chunk-42OY3NSH.js";var st=["full","scoreboard"],K=class extends L{static getConfigElement(){return document.createElement("operation-card-editor")}static getStubConfig(){return{layout:"full"}}setConfig(e){if(e.layout!==void 0&&!st.includes(e.layout))throw new Error(`layout must be "full" or "scoreboard", not "${e.layout}"`);if(e.device_id!==void 0&&typeof e.device_id!="string")throw new Error("device_id must be the id of one table's device");this.config=e}get compact(){return this.config?.layout==="scoreboard"}getCardSize(){return this.compact?4:14}getGridOptions(){return this.compact?{columns:12,rows:"auto",min_columns:6,min_rows:2}:{columns:"full",rows:"auto",min_columns:12,min_rows:6}}render(){if(!this.hass||!this.config)return"";let{connection:e,language:t}=this.hass,i=this.config.device_id||void 0;return l`<ha-card>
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
</ha-card>`}};K.styles=ne`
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
`,f([y({attribute:!1})],K.prototype,"hass",2),f([y({reflect:!0})],K.prototype,"layout",2),f([S()],K.prototype,"config",2);var Qo=10,G=class extends L{constructor(){super(...arguments);this.remaining=0;this.clock={since:0};this.running=!1;this.total=0;this.gentle=!1}connectedCallback(){super.connectedCallback(),this.role="timer",this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.tick)}render(){let{since:t,until:i=performance.now()}=this.clock,n=Math.max(0,this.remaining-(this.running?(i-t)/1e3:0));clearTimeout(this.tick),this.running&&this.clock.until===void 0&&n&&this.isConnected&&(this.tick=setTimeout(()=>this.requestUpdate(),100));let a=Math.ceil(n),s=`${Math.floor(a/60)}:${String(a%60).padStart(2,"0")}`;if(!this.total)return l`${s}`;let m=!this.gentle&&n<=Math.min(Qo,this.total/2);return l`<svg viewBox="-50 -50 100 100" class=${m?"urgent":""}>
<circle r="44" opacity=".18" />
<circle
r="44"
pathLength="1"
stroke-dasharray="${Math.min(1,n/this.total)} 2"
transform="rotate(-90)"
/>
<text dy=".35em" font-size=${a<100?42:30}>${a<100?a:s}</text>
</svg>`}};G.styles=ne`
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
`,f([y({type:Number})],G.prototype,"remaining",2),f([y({attribute:!1})],G.prototype,"clock",2),f([y({type:Boolean})],G.prototype,"running",2),f([y({type:Number})],G.prototype,"total",2),f([y({type:Boolean})],G.prototype,"gentle",2);var Re=o=>o.sendMessagePromise({type:"operation/card/tables"}),Pe=(o,e,t)=>o.dispatchEvent(new CustomEvent(e,{detail:t,bubbles:!0,composed:!0}));var Xo=2e3,Ae=class{constructor(e){this.host=e;this.clock={since:0};this.others=[];this.problem="connecting";this.subscriptions=new AbortController;this.attached=!1;this.standIn=({device_id:e})=>{ye(`table-${this.host.deviceId}`,e),this.resubscribe()};this.onVisibilityChange=()=>document.hidden||this.resubscribe();this.onDisconnected=()=>{this.subscriptions.abort("disconnected"),this.report("disconnected")};this.resubscribe=async()=>{if(!this.following)return;if(!this.following.connection.connected)return this.onDisconnected();this.subscriptions.abort();let{signal:e}=this.subscriptions=new AbortController,{connection:t,deviceId:i}=this.following,n=be(`table-${i}`),r=await this.subscribeToTable(i,e);r==="table_gone"&&n&&(r=await this.subscribeToTable(n,e)),r==="table_gone"&&(this.others=await Re(t).catch(()=>[])),r&&!e.aborted&&this.report(r)};e.addController(this)}get trouble(){let{link:e,state:t,info:i,built_in:n}=this.table??{};return this.problem?this.problem:e!=="ok"?n?"starting":e:t&&i?void 0:"connecting"}request(e,t={}){let i=this.table?.device_id;return this.host.connection.sendMessagePromise({type:e,device_id:i,...t})}async sign(e){let t={type:"auth/sign_path",path:e};return(await this.host.connection.sendMessagePromise(t)).path}hostConnected(){this.attached=!0,this.host.requestUpdate(),document.addEventListener("visibilitychange",this.onVisibilityChange);let e=Date.now()-performance.now();this.watchdog=setInterval(()=>{let t=e;e=Date.now()-performance.now(),(this.problem==="no_table"||this.problem==="table_gone"||Math.abs(e-t)>1e3)&&this.resubscribe()},Xo)}hostDisconnected(){this.attached=!1,document.removeEventListener("visibilitychange",this.onVisibilityChange),clearInterval(this.watchdog),this.unfollow()}hostUpdate(){let{connection:e,deviceId:t}=this.host;!e||!this.attached||e===this.following?.connection&&t===this.following.deviceId||(this.unfollow(),this.following={connection:e,deviceId:t},e.addEventListener("ready",this.resubscribe),e.addEventListener("disconnected",this.onDisconnected),this.resubscribe())}unfollow(){this.following?.connection.removeEventListener("ready",this.resubscribe),this.following?.connection.removeEventListener("disconnected",this.onDisconnected),this.following=void 0,this.subscriptions.abort()}report(e){this.problem=e;let{since:t,until:i=performance.now()}=this.clock;this.clock=this.trouble?{since:t,until:Math.max(t,i)}:{since:t},this.host.requestUpdate()}async subscribeToTable(e,t){try{await this.subscribe("card",e,t,i=>{i.device_id&&this.host.onRoomMessage&&this.subscribeToRoom(i.device_id,t),this.receive(i)});return}catch(i){return i.code==="unknown_table"?"table_gone":"no_table"}}subscribeToRoom(e,t){this.subscribe("room",e,t,i=>this.host.onRoomMessage?.(i)).catch(()=>{})}async subscribe(e,t,i,n){let r=await this.following.connection.subscribeMessage(s=>i.aborted||n(s),{type:`operation/${e}/subscribe`,device_id:t},{resubscribe:!1}),a=()=>i.reason==="disconnected"||r().catch(()=>{});i.aborted?a():i.addEventListener("abort",a)}receive({event:e,unloaded:t,age:i,...n}){if(e)return this.host.onGameEvent?.(e);if(t)return this.report("no_table");i!==void 0&&(this.clock={...this.clock,since:performance.now()-i*1e3}),this.table={...this.table,...n},this.host.onTableChange?.(),this.report()}};var V=class extends L{constructor(){super(...arguments);this.language="en"}shouldUpdate(t){let{language:i}=this;return(t.has("language")||!this.texts)&&ve(i).then(n=>{i===this.language&&(this.texts=n)}),!!this.texts}};f([y()],V.prototype,"language",2),f([S()],V.prototype,"texts",2);var Y=class extends V{constructor(){super(...arguments);this.feed=new Ae(this)}};f([y({attribute:!1})],Y.prototype,"connection",2),f([y({attribute:!1})],Y.prototype,"deviceId",2);var le=class extends V{setConfig(e){this.config=e}scheduleUpdate(){return this.language=this.hass?.language??"en",super.scheduleUpdate()}render(){let{texts:e}=this,t=st.map(i=>({value:i,label:e.say(`editor.layout.${i}`)}));return l`<ha-form
.hass=${this.hass}
.data=${{layout:"full",...this.config}}
.schema=${[{name:"layout",required:!0,selector:{select:{mode:"list",options:t}}},{name:"device_id",selector:{device:{filter:{integration:"operation"}}}}]}
.computeLabel=${({name:i})=>e.say(`editor.${i}`)}
.computeHelper=${({name:i})=>i==="device_id"?e.say("editor.device_id.hint"):""}
@value-changed=${i=>Pe(this,"config-changed",{config:i.detail.value})}
></ha-form>`}};f([S()],le.prototype,"config",2),f([y({attribute:!1})],le.prototype,"hass",2);var Zo="#eef3f8",Jo="#8493a8",ei="#4b2142",ti=[414,440,.6];function oi(o,e){if(o.every(({id:n})=>Object.hasOwn(e.pieces,n)))return o.map(n=>[n,e.pieces[n.id].spot]);let t=new Map(Object.entries(e.spots)),i=[...t].filter(([n])=>!o.some(r=>r.id===n));return o.map(n=>[n,t.get(n.id)??i.shift()?.[1]])}var ii=2,Oe=o=>o==="target"||o==="missing",ni=([o,e])=>e<120?-90:(o<=240?-1:1)*(Math.abs(o-240)>120?25:70),ri=["#ff9db0","#8fd0ff","#fff","#b7e67e"],ai=([o,e])=>U`
<g transform="translate(${o} ${e}) rotate(${o*e%7*16-48})" fill=${ri[(o+e*3)%7%4]}>
<rect x="-28" y="-11" width="56" height="22" rx="11" stroke=${re} stroke-width="2.5" />
<rect x="-9" y="-7" width="18" height="14" rx="3" fill=${re} opacity=".2" />
<path d="M-19-3v.1m0 6v.1M19-3v.1m0 6v.1" stroke=${re} stroke-width="2.5" opacity=".5" />
</g>`;function eo(o,e,t,i=!1){if(t==="mended")return ai(e);let[n,r,a]=e,s=Oe(t)&&!i;return U`<g class="cavity ${t}" data-ailment=${o.id}
transform="translate(${n} ${r}) scale(${s?a*1.25:a})">
${s?U`<circle class="halo" r="86" />`:""}
${Oe(t)?U`<circle class="spotlight" r=${i?60:70} />`:""}
${ke(o,()=>[Se(o,Jo,15),Se(o,Zo,12.5),Se(o,ei,8),t==="cured"?"":U`<g class="content">${Ot(o)}</g>`])}
${s?U`<g transform="rotate(${ni(e)})">
<path class="pointer" d="M0-78L-30-112H-13V-142H13V-112H30Z" /></g>`:""}
</g>`}var si="M78 34Q240 16 402 34Q420 36 416 54Q404 114 416 174Q420 192 402 194Q240 210 78 194Q60 192 64 174Q76 114 64 54Q60 36 78 34Z";function li(o,e){let{mood:t,ailments:i,present:n,target:r,missing:a=[],mended:s,dancing:m}=e,c=d=>a.includes(d)?"missing":d===r?"target":n.includes(d)?"in":s?.(d)?"mended":"cured",u=oi(i,o).map(([d,M])=>({piece:d,spot:M,status:c(d.id)})),p=u.filter(({status:d})=>Oe(d));return[m?"":U`<path class="pillow" d=${si} />`,o.body,Mt(240,132,It(o.head,t)),u.map(d=>d.spot&&!Oe(d.status)?eo(d.piece,d.spot,d.status):""),p.map(d=>eo(d.piece,d.spot??ti,d.status,p.length>ii))]}var me=o=>l`<svg
class="patient ${o.dancing?"dancing":""}"
data-who=${o.who??"bear"}
viewBox="14 6 456 708"
role="img"
aria-label=${o.label}
>
${xe(o.who,e=>li(e,o))}
</svg>`;function Ie(o,e,t,i,n=""){let r=o.ailment(e);return l`<button
type="button"
title=${n?`${r} \xB7 ${n}`:r}
aria-pressed=${t}
@click=${()=>i(e.id)}
>
${_(e)}<bdi>${r}</bdi>
</button>`}var x=({game:o},e,t)=>({action:e,game:o?.id,...t}),F=(o,e,t)=>x(o,e,{attempt:o.attempt?.number,...t}),Q=(o,e,t)=>F(o.state,e,k(o).free_choice?{ailment:t?.id}:{});function Le(o,e){let t=o.state.phase==="ready"?"fail":"touch";return Q(o,N(o.info,"buzz")?"buzz":t,e)}var to=o=>o.undo?x(o,"undo",{call:o.undo.id}):F(o,"undo");var Be=o=>l`<ol class="steps">
<li>${_({id:"butterflies",name:""})}${o.say("help.turn")}</li>
<li>${C("ouch")}${o.say("help.edge")}</li>
<li>${h("star")}${o.say("help.specialist")}</li>
<li>${C("happy")}${o.say("help.win")}</li>
</ol>`;var mi=6,lt=(o,e)=>[...new Set(typeof e=="number"?[...o,e]:o)].sort((t,i)=>t-i),Ge=(o,e,t)=>lt(e,t).map(i=>[i,o.seconds(i)]),ct=o=>e=>o.say("lobby.stand_in",{number:e});function ci({texts:o,info:e},t,i){let{forgiven_touches:n,time_limit:r,spoken_name:a,width:s}=t;return l`<div class="fair-play">
${B(o.say("fair.forgiven"),lt([0,1,2,3,5],n).map(m=>[m,String(m)]),n,m=>i({forgiven_touches:m}))}
${B(o.say("fair.time_limit"),[["game",o.say("fair.as_game")],[null,o.say("no_limit")],...Ge(o,[30,60,120],r)],r,m=>i({time_limit:m}))}
${N(e,"present")?B(o.say("fair.width"),[[null,o.say("fair.usual")],...lt([70,100,150,200],s).map(m=>[m,o.percent(m/100)])],s,m=>i({width:m})):""}
<label class="field">
${o.say("fair.spoken_name")}
<input
maxlength=${32}
.value=${a??""}
@change=${m=>i({spoken_name:J(m).trim()||null})}
/>
</label>
</div>`}function di({screen:o,draft:e,change:t,expanded:i,expand:n},r,a){let{texts:s,records:m,info:c}=o,{players:u}=e,p=ct(s)(a+1),d=r.name.trim()||p,M=Vt(e,{...r,name:d},m),g=P=>t({players:u.map(St=>St===r?P:St)}),v=P=>r.name.trim()?t({settings:jt(e,d,P)}):g({...r,unclaimed:{...r.unclaimed,...P}}),E=()=>{!r.unclaimed||!r.name.trim()||(v(r.unclaimed),g({name:r.name}))},ie=P=>{n(),t({players:P})},tt=u.filter(P=>P!==r),Ko=()=>ie([...tt.slice(0,a-1),r,...tt.slice(a-1)]),Yo=rt(e,c).length>1;return l`<li>
<div class="player">
${A(a+1)}
<input
aria-label=${s.say("lobby.name",{number:a+1})}
placeholder=${p}
autocomplete="off"
.value=${Lt(r.name)}
@input=${P=>g({...r,name:J(P)})}
@change=${E}
/>
${_e(s.say("little_one"),"little",Ce(M),d,P=>v(P?Nt:Gt))}
<button
class="round"
title=${s.say("lobby.settings",{name:d})}
aria-label=${s.say("lobby.settings",{name:d})}
aria-expanded=${i===a}
@click=${()=>n(i===a?void 0:a)}
>
${h("sliders")}
</button>
<span class="arrange">
${a?T(s.say("lobby.move_up",{name:d}),"up",Ko):""}
${Yo?T(s.say("lobby.remove",{name:d}),"close",()=>ie(tt)):""}
</span>
</div>
${i===a?ci(o,M,v):""}
</li>`}function oo(o){let{screen:e,draft:t,change:i}=o,{texts:n,records:r,info:a}=e,{players:s}=t,{solo:m}=ce(a,t.mode),c=rt(t,a),u=s.findIndex(({name:g})=>!g.trim()),p=g=>{let v=s.filter(E=>E.name.trim()&&!Te(E.name,g));m?i({players:[{name:g},...v].slice(0,6)}):u<0?i({players:[...s,{name:g}]}):i({players:s.map((E,ie)=>ie===u?{name:g}:E)})},d=!m&&s.length<6,M=(m||d||u>=0?[...s,...r?.players??[]]:[]).map(({name:g})=>g).filter((g,v,E)=>g.trim()&&E.findIndex(ie=>Te(ie,g))===v).filter(g=>!c.some(v=>Te(v.name,g))).slice(0,mi);return l`<section class="panel who">
<header>
<h2>${n.say("lobby.who")}</h2>
${d?$(n.say("lobby.add"),"plus",()=>i({players:[...s,{name:""}]})):""}
</header>
<ol class="players">
${c.map((g,v)=>di(o,g,v))}
</ol>
${M.length?l`<div class="chips">${M.map(g=>$(g,"plus",()=>p(g),"quiet"))}</div>`:""}
${m||s.length<2?"":l`<label class="check">
<input
type="checkbox"
.checked=${t.first===null}
@change=${()=>i({first:t.first===null?1:null})}
/>
${n.say("lobby.draw_first")}
</label>`}
<p class="hint">${h("little")}${n.say("help.little_one")}</p>
<div class="spare">
<div>
<h3>${n.say("dialog.help")}</h3>
${Be(n)}
</div>
</div>
</section>`}var pi=["easy","normal","hard"],io,ee=class extends L{constructor(){super(...arguments);this.changes={};this.change=t=>this.changes={...this.changes,...t}}createRenderRoot(){return this}show(t){let{next_game:i}=this.screen.feed.table,{ailments:n,...r}=this.changes,a=$e(t),s=nt(this.screen.feed.table.info,t);this.changes={...r,edition:t,...a&&{patient:a},...t!==i.edition&&{ailments:Ft(s)}}}admit(t,i){this.change({patient:t,played_on:i});let n=Dt(this.screen.info,t);n&&i==="screen"&&this.show(n)}willUpdate(t){let[i,n]=[t.get("screen")?.records,this.screen.records];i&&n&&i!==n&&(this.changes=Qt(this.changes,i,n));let r=t.get("screen")?.info;r&&r!==this.screen.info&&(this.changes=Kt(this.changes,r,this.screen.info))}render(){let{screen:t,change:i,expanded:n}=this,{texts:r,state:a,info:s,feed:m}=t,c=Ht(m.table.next_game,a,s,this.changes),u=nt(s,c.edition),p=Ut(c,s,ct(r)),d=qt(p,c.ailments),M=x(a,"start",Wt(c,s,p)),g=u.ailments.filter(E=>E.default||c.ailments.includes(E.id)),v=r.say("patient",{count:c.ailments.length});return l`<div class="form">
${oo({screen:t,draft:c,change:i,expanded:n,expand:E=>this.expanded=E})}
${this.rules(c)}
<div class="column">
${this.patients(c)}
<div class="stage">
${me({who:c.patient,mood:"calm",label:v,ailments:g,present:c.ailments})}
</div>
${this.pieces(c,u)}
</div>
</div>
<footer>
<p role="status">${d?r.say(`lobby.${d}`,{count:32}):""}</p>
${z(t)}
${Yt(c,a,s)?w(t,r.say("rematch"),"rematch",x(a,"rematch"),{look:"big"}):""}
${w(t,r.say("lobby.start"),"play",M,{look:"big primary",enabled:!d})}
</footer>`}patients({patient:t,played_on:i}){let{texts:n,info:r}=this.screen;return r.editions.some(({id:a})=>$e(a))?(io??=import("./picker-IL6EEEV5.js").catch(()=>{}),we(io.then(a=>a?.picker(n,t,s=>this.admit(s,i))))):""}rules(t){let{change:i}=this,{texts:n,info:r}=this.screen;return l`<section class="panel rules">
<h2>${n.say("lobby.how")}</h2>
${B(n.say("lobby.played_on"),[["screen",n.say("played_on.screen"),"screen"],["toy",n.say("played_on.toy"),"tweezers"]],t.played_on,a=>this.admit(t.patient,a),"tiles")}
${B(n.say("lobby.mode"),r.modes.map(({id:a,icon:s})=>[a,n.mode(a),Tt(s)]),t.mode,a=>i({mode:a}),"tiles")}
<p class="hint">${n.say(`mode.${t.mode}.hint`)}</p>
${ce(r,t.mode).team?B(n.say("lobby.difficulty"),pi.map(a=>[a,n.say(`difficulty.${a}`)]),t.difficulty,a=>i({difficulty:a})):""}
${this.clock(t)}
${B(n.say("lobby.handover"),[...Ge(n,[5,10],t.handover),[null,n.say("lobby.handover.manual")]],t.handover,a=>i({handover:a}))}
</section>`}clock({mode:t,time_limit:i}){let{texts:n,info:r}=this.screen,{run_seconds:a}=ce(r,t),s=Ge(n,[30,60,120],i);return B(n.say(a?"lobby.run_time":"lobby.time_limit"),a?s:[[null,n.say("no_limit")],...s],i??a,m=>this.change({time_limit:m}))}pieces({ailments:t,played_on:i},n){let{texts:r,info:a,admin:s,open:m}=this.screen,c=p=>this.show(J(p)),u=p=>this.change({edition:n.id,ailments:n.ailments.map(({id:d})=>d).filter(d=>t.includes(d)!==(d===p))});return l`<section class="panel box">
<header>
<h2>${r.say("lobby.pieces")}</h2>
<select aria-label=${r.say("lobby.edition")} @change=${c}>
${a.editions.filter(({id:p})=>i==="screen"||!$e(p)).map(p=>l`<option value=${p.id} .selected=${p===n}>${r.edition(p)}</option>`)}
</select>
${s?T(r.say("editions.open"),"pencil",()=>m("editions")):""}
</header>
<div class="picker">
${n.ailments.map(p=>Ie(r,p,t.includes(p.id),u,r.money(p.fee,n.currency)))}
</div>
</section>`}};f([y({attribute:!1})],ee.prototype,"screen",2),f([S()],ee.prototype,"changes",2),f([S()],ee.prototype,"expanded",2);var no="operation";var ro,de=()=>clearInterval(ro);async function fi(o){if(document.hidden||!o.connected)return!1;let[e,t]=await Promise.all([o.sendMessagePromise({type:"get_config"}),o.sendMessagePromise({type:"get_panels"})]);return e.state!=="NOT_RUNNING"&&no in t}function ao(o){let e=0;de(),ro=setInterval(async()=>{if(location.pathname.split("/")[1]!==no)return de();if(e>=3)return de(),location.reload();e=await fi(o).catch(()=>!1)?e+1:0},1500)}var j=class extends V{constructor(){super(...arguments);this.narrow=!1;this.chosen=be("table")}connectedCallback(){super.connectedCallback(),de()}disconnectedCallback(){super.disconnectedCallback(),this.hass&&ao(this.hass.connection)}scheduleUpdate(){return this.language=this.hass?.language??"en",super.scheduleUpdate()}willUpdate(t){let i=t.get("hass");this.hass&&(!this.hasUpdated||i&&i.devices!==this.hass.devices)&&Re(this.hass.connection).then(n=>this.tables=n,()=>this.tables??=[])}render(){let{hass:t,tables:i}=this;if(!t||!i)return"";let n=i.find(({device_id:r})=>r===this.chosen)??i[0];return l`<operation-theatre
.connection=${t.connection}
.language=${t.language}
.admin=${t.user?.is_admin??!1}
.deviceId=${n?.device_id}
.menuButton=${this.narrow||t.dockedSidebar==="always_hidden"}
>${i.length>1?this.tableChoice(i,n):""}</operation-theatre>`}tableChoice(t,i){let n=r=>ye("table",this.chosen=J(r));return l`<select slot="title" aria-label=${this.texts.say("editor.device_id")} @change=${n}>
${t.map(r=>l`<option value=${r.device_id} .selected=${r===i}>${r.name}</option>`)}
</select>`}};j.styles=ne`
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
`,f([y({attribute:!1})],j.prototype,"hass",2),f([y({type:Boolean})],j.prototype,"narrow",2),f([S()],j.prototype,"tables",2),f([S()],j.prototype,"chosen",2);var Fe=b(`:host{display:block;--page: var(--primary-background-color, #fafafa);--surface: var(--card-background-color, #fff);--text: var(--primary-text-color, #212121);--muted: color-mix(in srgb, var(--text) 70%, var(--surface));--tint: color-mix(in srgb, var(--text) 6%, var(--surface));--line: color-mix(in srgb, var(--text) 15%, var(--surface));--accent: #0b7f76;--accent-tint: color-mix(in srgb, #2bb3a6 20%, var(--surface));--good: #17833f;--bad: #d4302a;--gold: #ffd24a;--on-gold: #4a3200;--seat: var(--accent);--shadow: 0 0 0 1px color-mix(in srgb, var(--text) 8%, transparent), 0 .1em .5em #00000014;color:var(--text);font-family:ui-rounded,var(--ha-font-family-body, Roboto),sans-serif;line-height:1.25}*{box-sizing:border-box;min-width:0}h1,h2,h3,p,ol,ul{margin:0;padding:0;list-style:none;overflow-wrap:break-word}h1,h2,h3,b{font-weight:900}h2{font-size:1.2em}h3{font-size:1em}.hint{color:var(--muted);font-size:.88em}.name{overflow:hidden;font-weight:700;text-overflow:ellipsis;white-space:nowrap}.name.long{font-size:.8em;line-height:1.1;overflow-wrap:anywhere;white-space:normal}.icon,.piece,.badge{flex:none;width:1.35em;height:1.35em;vertical-align:middle}.icon{fill:none;stroke:currentColor;stroke-width:2.2}.icon-crown{fill:var(--gold);stroke:#b97d00;stroke-width:1.6}.badge{width:2.2em;height:2.2em;fill:var(--seat)}.badge path{fill:#fff;fill-rule:evenodd;stroke:#fff;stroke-width:1.6}.portrait{flex:none;overflow:visible}.ring{flex:none}@media(prefers-reduced-motion:reduce){*{animation:none!important;transition:none!important}}
`);var De=b(`button,input,select{color:inherit;font:inherit}button{padding:0;border:0;background:none;cursor:pointer;touch-action:manipulation}button:disabled{opacity:.4;cursor:default}[aria-disabled]{opacity:.55;cursor:default}:focus-visible,.choice label:has(:focus-visible){outline:.18em solid var(--text);outline-offset:.1em}input,select{height:2.7em;padding:0 .7em;border:1px solid var(--line);border-radius:.7em;background:var(--surface);text-overflow:ellipsis}input::placeholder{color:var(--muted);font-weight:400}.button,.round,.toggle,.choice label{display:inline-flex;align-items:center;justify-content:center;gap:.4em;min-height:2.7em;font-weight:700}.button{padding:.3em .9em;border-radius:.8em;background:var(--surface);box-shadow:inset 0 0 0 1px var(--line);transition:translate .08s,opacity .2s}.button:enabled:active{translate:0 .1em}.button.primary,.button.seat,.button.good,.button.bad{--fill: var(--accent);background:var(--fill);color:#fff;box-shadow:inset 0 -.2em #00000038;padding-bottom:.45em}.button.seat{--fill: var(--seat)}.button.good{--fill: var(--good)}.button.bad{--fill: var(--bad)}.button.big{font-size:1.3em;font-weight:900;line-height:1.1}.big .icon{stroke-width:2.8}.big .icon-play,.big .icon-bolt{fill:currentColor;stroke-width:1.5}.round{flex:none;width:2.7em;border-radius:50%}.round[aria-pressed=false]{color:var(--muted)}.round[aria-expanded=true]{background:var(--accent-tint)}@media(hover:hover){.round:hover{background:var(--line)}.button:enabled:hover{filter:brightness(.96)}}.toggle{flex:none;padding:0 .65em;border-radius:1.4em;background:var(--tint);color:var(--muted)}.toggle[aria-pressed=true]{background:var(--gold);color:var(--on-gold)}.toggle[aria-pressed=true] .icon{fill:#fff3d6}fieldset{margin:0;padding:0;border:0}legend,.field{padding:0 0 .3em;color:var(--muted);font-size:.88em;font-weight:700}.field{display:grid;gap:.3em}.field input{color:var(--text)}.choice div{display:flex;gap:.3em}.choice label{position:relative;flex:auto;padding:.2em .4em;border-radius:.7em;background:var(--tint);font-size:.94em;text-align:center}.choice label:has(:checked){background:var(--accent);color:#fff}.choice input{position:absolute;inset:0;width:100%;height:100%;margin:0;opacity:0;cursor:pointer}.tiles div{flex-wrap:wrap}.tiles label{flex-direction:column;gap:.15em;padding-block:.55em}.tiles .icon{font-size:1.25em}.check{display:flex;align-items:center;gap:.6em;min-height:2em}.check input{width:1.3em;height:1.3em;margin:0 .45em;accent-color:var(--accent)}.picker{display:grid;grid-template-columns:repeat(auto-fill,minmax(4.4em,1fr));gap:.3em}.picker button{display:flex;flex-direction:column;align-items:center;padding:.2em .15em;border-radius:.7em;background:var(--tint)}.picker [aria-pressed=true]{background:color-mix(in srgb,var(--seat) 22%,var(--surface));box-shadow:inset 0 0 0 .12em var(--seat)}.picker .piece{flex:none;width:2.1em;height:2.1em}.picker bdi{display:-webkit-box;overflow:hidden;max-width:100%;margin:auto;font-size:.72em;line-height:1.1;overflow-wrap:anywhere;-webkit-hyphens:auto;hyphens:auto;-webkit-box-orient:vertical;-webkit-line-clamp:2}.players{display:grid;gap:.4em}.player{display:flex;align-items:center;gap:.35em}.player input,.player .name{flex:1;width:0;font-weight:700}.inline{display:flex;flex-wrap:wrap;justify-content:end;gap:.5em}.inline input{flex:1 1 9em}.inline p{width:100%}
`);var D=(o,e)=>o?.ailments.find(t=>t.id===e),X=(o,e)=>e.flatMap(t=>D(o,t)??[]),H=({players:o,attempt:e})=>o.find(t=>t.seat===e?.seat),te=({texts:o,state:e},t)=>o.money(t,e.game?.currency??""),He=(o,e)=>k(o).scoring==="money"?te(o,e):o.texts.say("pieces",{count:e});var dt=(o,{trouble:e,others:t,standIn:i})=>(e==="table_gone"?t:[]).map(n=>$(o.say("trouble.show",{name:n.name}),"play",()=>i(n),"primary")),so=(o,e,t=e.trouble)=>t&&l`<div class="trouble ${t}" role="alert">
<div>
${C("asleep")}
<h2>${o.say(`trouble.${t}`)}</h2>
${t==="connecting"?"":l`<p>${o.say(`trouble.${t}.hint`)}</p>`}
${dt(o,e)}
</div>
</div>`;function lo({texts:o,state:e}){let t=e.notices.map(({code:i,ailment:n})=>{let r=D(e.game,n);return o.say(`notice.${i}`,{ailment:r?o.ailment(r):n??""})});return l`<div class="notices" role="status">
${t.filter(Boolean).map(i=>l`<p>${h("warning")}${i}</p>`)}
</div>`}var mo=b(`.scoreboard{display:flex;flex-direction:column;gap:.7em;height:100%;padding:1em;overflow:auto}.scoreboard>*{flex:none}.scoreboard>.scores{flex:0 1 auto;grid-auto-rows:max-content;min-height:3em;overflow:auto}header{display:flex;align-items:center;gap:.8em}header>svg{width:3.6em;height:3.2em}header>.portrait{scale:1.25}header div{flex:1}.ring{width:3.2em}.scores [aria-current=false]{background:var(--tint);box-shadow:none}
`);var Ve=b(`.scores{display:grid;gap:.35em}.scores li{display:grid;grid-template-columns:auto 1fr auto;align-items:center;column-gap:.5em;padding:.4em .7em .4em .45em;border-radius:.9em;background:var(--surface);box-shadow:var(--shadow)}.scores [aria-current=true]{background:color-mix(in srgb,var(--seat) 16%,var(--surface));box-shadow:inset 0 0 0 .15em var(--seat)}.scores li:has(.cards) .badge{grid-row:span 2}.score{display:flex;align-items:center;gap:.2em;font-weight:900;white-space:nowrap}.cards{display:flex;flex-wrap:wrap;grid-column:2 / -1;gap:.15em;margin-top:.15em}.cards .piece{width:1.55em;height:1.55em;padding:.08em;border-radius:.3em;background:#ffeeb3}.vitals{--sign: #4be39b;--beat: 1.1s;display:grid;grid-template-columns:1fr auto;align-items:center;gap:.3em .7em;padding:.6em .8em;border:.2em solid #3c5566;border-radius:1em;background:#0d202b;color:var(--sign);font-weight:900}.vitals.weak{--sign: var(--gold);--beat: .8s}.vitals.critical{--sign: #ff8077;--beat: .55s}.vitals operation-countdown{font-size:2em}.pulse{width:100%;height:2.4em;-webkit-mask:linear-gradient(90deg,#0000,#000 40%);mask:linear-gradient(90deg,#0000,#000 40%)}.pulse path{fill:none;stroke:currentColor;stroke-width:2;animation:heartbeat var(--beat) linear 1200}.hearts{display:flex;flex-wrap:wrap;grid-column:1 / -1;align-items:center;gap:.1em;font-size:1.15em}.hearts .icon{display:block;stroke:#6c8494}.hearts .full .icon{fill:#ff5d73;stroke:#ff5d73}.calls h3{margin-bottom:.3em;color:var(--muted);font-size:.88em}.calls li{display:grid;grid-template-columns:auto 1fr auto;align-items:center;gap:.5em;width:100%;height:2.1em;font-size:.92em}.calls .name{display:block;line-height:1.1}.calls .what{color:var(--muted);font-size:.8em;font-weight:400}.calls .piece{font-size:1.25em}.verdict{display:flex;align-items:center;gap:.2em;color:var(--muted);font-weight:700;white-space:nowrap}.success .verdict{color:color-mix(in srgb,#1fae56 68%,var(--text))}.buzz .verdict,.time_up .verdict{color:color-mix(in srgb,#f0443c 72%,var(--text))}@keyframes heartbeat{to{translate:-60px}}
`);function je(o){let e=o.querySelector('.scores [aria-current="true"]');if(!e)return;let t=e.parentElement,[i,n]=[e.getBoundingClientRect(),t.getBoundingClientRect()];t.scrollTop+=i.top-n.top-(n.height-i.height)/2}function ui(o,e,t){let{texts:i,state:n}=o,r=X(n.game,e.specialist_cards),a=i.say("specialist_for",{ailments:i.list(r.map(m=>i.ailment(m)))}),s=e.seat===n.attempt?.seat;return l`<li style=${q(e.seat)} aria-current=${s}>
${A(e.seat)} ${W(e.name)}
<span class="score">${t?h("crown"):""}${He(o,e.score)}</span>
${r.length?l`<span class="cards" role="img" aria-label=${a} title=${a}>
${r.map(_)}
</span>`:""}
</li>`}function Ue(o){let{players:e}=o.state,t=Math.max(1,...e.map(n=>n.score)),i=!k(o).team&&e.length>1;return l`<ul class="scores of-${e.length}" aria-label=${o.texts.say("scores")}>
${e.map(n=>ui(o,n,i&&n.score===t))}
</ul>`}var hi="h14l3-4 3 4h5l3 5 4-20 4 24 3-9h6q4-7 8 0h7",co=12;function qe({texts:o,state:{team:e},clock:t}){if(!e)return"";let{buzzes_allowed:i,buzzes_left:n}=e,r=Math.min(n/i,e.remaining/e.time_limit),a=Array.from({length:i>co?1:i},(s,m)=>l`<span class=${m<n?"full":""}>${h("heart")}</span>`);return l`<section
class="vitals ${r<=.25?"critical":r<=.5?"weak":""}"
aria-label=${o.say("vitals")}
>
<svg class="pulse" viewBox="0 0 600 32" preserveAspectRatio="xMinYMid slice" aria-hidden="true">
<path d="M0 20${hi.repeat(11)}" />
</svg>
<operation-countdown
.remaining=${e.remaining}
.clock=${t}
.running=${e.ends_at!==null}
></operation-countdown>
<div class="hearts" role="img" aria-label=${o.say("buzzes_left",{count:n})}>
${a}${i>co?n:""}
</div>
</section>`}var gi={success:"check",buzz:"bolt",time_up:"clock",skipped:"skip",retired:"close"};function bi(o,e){let{texts:t,state:i}=o,n=D(i.game,e.ailment),r=n?t.ailment(n):"",a=e.fee===null?t.say("got_it"):te(o,e.fee),s=t.say(`call.${e.type}`,{fee:a});return l`<li class=${e.type}>
${n?_(n):h("tweezers")}
<span>
${e.type==="retired"?"":l`<bdi class="name">${e.player}</bdi>`}
<bdi class="name what" title=${r}>${r}</bdi>
</span>
<span class="verdict">${h(gi[e.type]??"flag")}${s}</span>
</li>`}var We=o=>l`<section class="calls">
<h3>${o.texts.say("calls")}</h3>
${o.state.calls.length?l`<ol>
${[...o.state.calls].reverse().map(e=>bi(o,e))}
</ol>`:l`<p class="hint">${o.texts.say("calls.none")}</p>`}
</section>`;var po=b(`:host{position:relative}svg{position:absolute;width:100%;height:100%;overflow:visible;stroke-linecap:round;stroke-linejoin:round}.heart{top:28%;width:36%;height:36%;left:102%;will-change:transform}
`);var fo=o=>900+-540*o,uo=(o,e)=>o>(e?.4:.7);var yi="M0-22C-12-44-44-36-44-9C-44 12-18 28 0 42C18 28 44 12 44-9C44-36 12-44 0-22Z",vi=[1,1.3,1.05,1.2,1].map(o=>({transform:`scale(${o})`})),ho=["tweezers-move","tweezers-shown","tweezers-touch"],wi=400,Z=class extends L{constructor(){super(...arguments);this.mood="worried";this.ownHand=!1;this.faceAt=-1/0;this.beat=()=>{let{held:t,near:i}=this.pose;this.follow(),this.timer=t?setTimeout(this.beat,fo(i)):void 0,t&&(this.ownHand&&O("heartbeat"),matchMedia("(prefers-reduced-motion: reduce)").matches||this.heart?.animate(vi,320))}}connectedCallback(){super.connectedCallback(),this.tweezers=this.parentElement;for(let t of ho)this.tweezers?.addEventListener(t,this)}disconnectedCallback(){super.disconnectedCallback();for(let t of ho)this.tweezers?.removeEventListener(t,this);clearTimeout(this.timer),this.timer=void 0}handleEvent({type:t,detail:i}){if(t==="tweezers-touch")return this.feel(i.forgiven?"wince":"ouch");this.pose=i,this.ownHand=t==="tweezers-move",this.timer===void 0?this.beat():this.follow()}feel(t){t!==this.pain&&(this.pain=t,this.faceAt=performance.now())}follow(){let{held:t,near:i}=this.pose;performance.now()-this.faceAt<wi||this.pain==="ouch"&&!t||this.feel(t&&uo(i,this.pain==="wince")?"wince":void 0)}render(){let{head:t,skin:i}=this.art;return l`<svg viewBox="-130 -130 260 260" aria-hidden="true" data-mood=${this.pain??this.mood}>
${t(this.pain??this.mood)}
${Et(it(Ct(92,88,34,25),i.fur,i.outline),ot("M82 96v15M102 96v15",4,i.outline))}
</svg>
<svg class="heart" viewBox="-50 -50 100 100" aria-hidden="true">
${it(yi,"#f4495d",re,6)}${ot("M-31-9Q-31-21-21-23",7,zt)}
</svg>`}};Z.styles=po,f([y({attribute:!1})],Z.prototype,"art",2),f([y()],Z.prototype,"mood",2),f([S()],Z.prototype,"pain",2),f([ge(".heart")],Z.prototype,"heart",2);customElements.get("operation-bedside")||customElements.define("operation-bedside",Z);var go=(o,e)=>l`<operation-bedside .art=${o} .mood=${e}></operation-bedside>`;var xi=({texts:o})=>l`<div class="inline">
<p role="alert">${o.say("error.not_loaded")}</p>
${$(o.say("reload"),"rematch",()=>location.reload(),"primary")}
</div>`;function pe(o){let e,t=n=>l`<style>
${e.styles}
</style>
${e.view(n)}`,i=async n=>(e=await o().catch(()=>{}),e?t(n):xi(n));return n=>we(e?t(n):i(n))}var pt=16,$i=160;function ki(o,e){let t=Math.max(1,Math.min(...e)),i=Math.max(4,Math.max(...e)/t);for(let r=1;r<pt;r*=2)i=Math.sqrt(i);let n=0;for(let r=t*Math.sqrt(i);n<pt&&o>r;r*=i)n++;return n/pt}var ft=({players:o,attempt:e},t)=>({fee:e?.ailment&&e.fee||t.fee,width:o.find(i=>i.seat===e?.seat)?.width??100,twist:!!e?.twist});function bo(o,e,t=o.game.ailments.map(({fee:i})=>i)){let[i,{practice:n}]=[o.game,o.attempt],{fee:r,width:a,twist:s}=ft(o,e);return{seed:Rt(`${i.course_seed??i.id} ${e.id} ${r}`),kind:e.kind,level:n?0:ki(r,t),width:n?Math.max(a,$i):a,twist:s,practice:n}}var ut=pe(()=>import("./define-XFPQOXDC.js"));function yo(o,e,{mood:t,watching:i,run:n}){let{texts:r,state:a,info:s,send:m}=o,[c,u]=[a.game,a.attempt],d=(s.editions.find(({id:v})=>v===c.edition)??c).ailments.map(({fee:v})=>v),M=async v=>!!await m(v==="touch"?Le(o,e):Q(o,"succeed",e)),g=v=>Me(`${u.number} ${e.id}`,l`${ut(o)}<operation-tweezers
.plan=${bo(a,e,d)}
.ailment=${e}
.skin=${v.skin}
.label=${r.say("tweezers",{ailment:r.ailment(e)})}
.forgiving=${u.forgiven_left>0}
.report=${i||n?void 0:M}
.run=${n}
>${go(v,t)}</operation-tweezers
>`);return xe(c.patient,v=>ke(e,()=>g(v)))}function Si(o){let{texts:e,state:t}=o;if(t.paused!=="conferring"){if(t.paused)return w(o,e.say("resume"),"play",x(t,"resume"),{look:"big primary"});if(t.phase==="ready")return w(o,e.say("begin"),"play",F(t,"begin"),{look:"big seat"});if(!(t.phase!=="setup"&&t.phase!=="replace"))return w(o,e.say("pieces_in"),"check",F(t,"pieces_in"),{look:"big"})}}function _i(o){let{texts:e,state:t,target:i}=o,{game:n,attempt:r,phase:a,paused:s}=t;if(n?.played_on!=="toy"||!r||s)return[];let m=a==="ready"&&r.by_hand&&r.touch_by_hand;if(!m&&a!=="operating"&&a!=="settling")return[];let c=p=>({look:`big ${m?`early-${p}`:p}`,wary:m}),u={...Le(o,i),forgiven_left:r.forgiven_left};return[r.by_hand&&w(o,e.say("got_it"),"check",Q(o,"succeed",i),c("good")),r.touch_by_hand&&w(o,e.say("buzz"),"bolt",u,c("bad"))].filter(Boolean)}function vo(o){let[e,t]=[Si(o),_i(o)];return l`${z(o,i=>i!=="undo"&&i!=="pause")}
${e?l`<div class="actions">${e}</div>`:""}
${t.length?l`<div class="actions">${t}</div>`:""}`}function Ti({texts:o,state:e,target:t},i){return i?l`<div class="picker" role="group" aria-label=${o.say("choose_piece")}>
${X(e.game,e.remaining).map(n=>Ie(o,n,n.id===t?.id,i))}
</div>`:""}function zi({state:o,records:e,target:t}){let{game:i}=o,r=(i.guest?void 0:ze(e,H(o)?.name??""))?.ailments.find(({id:c})=>c===t?.id);if(i.played_on!=="screen")return r?.best_times[i.played_on];let{fee:a,width:s,twist:m}=(t&&ft(o,t))??{};return r?.course_times.find(c=>c.fee===a&&c.width===s&&c.twist===m)?.seconds}function Ci(o){let{texts:e,state:t,target:i}=o,{attempt:n}=t,{buzz_seconds:r}=k(o),a=zi(o),s=n?.practice?e.say("practice"):n?.forgiven_left&&e.say("forgiven_left",{count:n.forgiven_left});return l`<div class="facts">
${i&&k(o).scoring==="money"?l`<span class="fee">${te(o,n?.ailment&&n.fee||i.fee)}</span>`:""}
${s?l`<span class="fact">${h("shield")}${s}</span>`:""}
${r?l`<span class="fact">${h("clock")}${e.say("buzz_costs",{count:r})}</span>`:""}
${a?l`<span class="fact best"
>${h("clock")}${e.say("best_time",{time:e.seconds(a)})}</span
>`:""}
</div>`}function wo(o,e){let{texts:t,state:i,target:n}=o,r=H(i);if(!r||i.phase==="setup"||i.phase==="replace")return l`<section class="turn">
<header>
${h("tweezers")}
<h2>${t.say(i.phase==="setup"?"setup.title":"replace.title")}</h2>
</header>
<div class="needed">${X(i.game,i.missing).map(_)}</div>
</section>`;let{role:a}=i.attempt;return l`<section class="turn ${a}">
<header>
${A(r.seat)}
<div>
<small>${a==="specialist"?h("star"):""}${t.say(`role.${a}`)}</small>
<h2 class=${r.name.length>14?"long":""}><bdi>${r.name}</bdi></h2>
</div>
</header>
<div class="operation">
<div class="plate">${n?_(n):h("tweezers")}</div>
<div class="about">
<small>${n?t.say(`kind.${n.kind}`):""}</small>
<h3>${n?t.ailment(n):t.say("any_piece")}</h3>
${Ci(o)}
</div>
</div>
${Ti(o,e)}
</section>`}function Mi({handover:o,game:e,players:t}){return o?.waits_for==="tweezers"?"prompt.tweezers":o?.reason==="nobody_playing"||o?.reason==="piece_back"?`prompt.${o.reason}`:o?.waits_for==="begin"?"prompt.manual":e?.played_on==="screen"||t.length===1?"prompt.get_ready":"prompt.pass"}function Ei({game:o,attempt:e},t){return e?.practice?"prompt.practice":o?.played_on==="screen"?`prompt.screen.${t?.kind??"remove"}`:e?.by_hand||e?.touch_by_hand?"prompt.by_hand":"prompt.operating"}function ht({texts:o,state:e,target:t}){let{phase:i,paused:n,game:r,missing:a}=e;if(n)return o.say(`prompt.paused.${n}`)||o.say("prompt.paused.referee");if(i==="ready")return o.say(Mi(e),{name:H(e)?.name??""});if(i==="operating")return o.say(Ei(e,t));if(i==="settling")return o.say("prompt.settling");let s=o.list(X(r,a).map(c=>o.ailment(c))),m=a.length;return o.say(m>3?"prompt.missing_many":"prompt.missing",{count:m,ailments:s})}function gt({texts:o,state:e,clock:t}){let{timer:i,handover:n,game:r,paused:a}=e,s=n?.waits_for==="countdown"&&!a?n.remaining:null;return s===null&&!i?"":l`<operation-countdown
class="ring"
aria-label=${o.say(s===null?"time_left":"starts_in")}
.remaining=${s??i.remaining}
.total=${s===null?i.limit:Math.max(s,r?.handover??0,1)}
.clock=${t}
.running=${s!==null||i.ends_at!==null}
.gentle=${s!==null}
></operation-countdown>`}var xo=o=>l`<section class="prompt">
${gt(o)}
<p>${ht(o)}</p>
</section>`;function $o({paused:o,phase:e},t){return o?"asleep":t?.mood??(e==="operating"||e==="settling"?"worried":"calm")}function Ri(o,e){let{texts:t,state:i,target:n}=o,{game:r,phase:a,paused:s,remaining:m,missing:c}=i;return r.played_on==="screen"&&a==="operating"&&!s&&n?yo(o,n,{mood:$o(i,e.moment)}):me({who:r.patient,mood:$o(i,e.moment),label:t.say("patient",{count:R(i)}),ailments:r.ailments,present:a==="settling"?m.filter(u=>u!==n?.id):m,target:c.length||s||a==="settling"?null:n?.id,missing:c})}function bt(o,{text:e,event:t}){let i=e==="moment.success"&&k(o).scoring!=="money",n={name:t.player??"",fee:te(o,t.fee??0)};return o.texts.say(i?"moment.got_it":e,n)}var Pi={good:"check",bad:"bolt",mild:"shield"},Ai=(o,e)=>e&&l`<div class="callout ${e.tone}">
${h(e.event.type==="time_up"?"clock":Pi[e.tone])}
<span>${bt(o,e)}</span>
</div>`,yt=o=>w(o,o.texts.say("undo"),"undo",to(o.state),{enabled:o.state.can_undo});function ko(o,e){let{texts:t,state:i,open:n}=o,r=i.game.ailments.length-i.game.retired.length,a=i.missing.length?void 0:i.attempt?.seat;return l`<div class="play" style=${a?q(a):""}>
<div class="column">
${wo(o,e.choose)}${xo(o)}${vo(o)}${i.game.played_on==="screen"?ut(o):""}
</div>
<div class="stage ${e.moment?.tone??""}">${Ri(o,e)}${Ai(o,e.moment)}</div>
<div class="column">
${qe(o)}${Ue(o)}
<label class="progress">
${t.say("operations_left",{count:R(i)})}
<progress max=${r} value=${r-R(i)}></progress>
</label>
${We(o)} ${z(o,s=>s==="undo"||s==="pause")}
<div class="referee">
${yt(o)}
${w(o,t.say("pause"),"pause",x(i,"pause"),{enabled:!i.paused})}
${$(t.say("referee"),"whistle",()=>n("referee"))}
</div>
</div>
</div>`}var Oi=Array.from({length:44},(o,e)=>`left:${e*37%100}%;--hue:${e*47};--fall:${3+e*7%5/2}s;--wait:${e*13%22/7}s`),So=o=>o.game.ailments.length-R(o)-o.game.retired.length,fe=o=>So(o)&&!(o.team&&R(o))?o.players.filter(({seat:e})=>o.winners.includes(e)):[],vt=o=>fe(o).length?"happy":o.team?.outcome==="lost"?"dizzy":"calm";function ue({texts:o,state:e}){let{team:t,players:i}=e,n=fe(e).map(({name:r})=>r);if(t?.outcome==="lost")return o.say("finale.lost");if(!n.length)return o.say("finale.over");if(t)return o.say("finale.won");if(i.length===1){let r=R(e)&&e.ending!=="time_up";return o.say(r?"finale.over":"finale.solo",{name:n[0]})}return o.say("finale.winners",{count:n.length,names:o.list(n)})}function Ii(o){let{state:e,records:t}=o,{mode:i,played_on:n,edition:r,ailments:a,retired:s,course_seed:m}=e.game;if(!k(o).solo||R(e)||e.game.guest)return;let c=a.map(({id:p})=>p).filter(p=>!s.includes(p)),u=n==="screen"&&m!==null?e.players[0].width:null;return ze(t,e.players[0].name)?.solo_bests.find(p=>p.mode===i&&p.played_on===n&&p.edition===r&&p.width===u&&[...p.ailments].sort().join()===c.sort().join())}function Li(o){let{texts:e,state:t}=o,{team:i}=t;if(i?.outcome==="lost")return e.say(i.buzzes_left?"finale.no_time":"finale.no_buzzes");if(i&&fe(t).length)return e.say("buzzes_left",{count:i.buzzes_left});let n=Ii(o),r=e.say("finale.cured",{count:So(t)});return n?`${r} \xB7 ${e.say("best_time",{time:e.seconds(n.seconds)})}`:r}function Bi(o,e){let{players:t,team:i}=o.state,n=fe(o.state),r=Math.max(1,...t.map(({score:c})=>c)),a=1+t.filter(({score:c})=>c>e.score).length,s=n.includes(e),m=i||!n.length?h("heart"):t.length>1?a:h("star");return l`<li
class=${s?"winner":""}
style="${q(e.seat)};--share:${i?.6:e.score/r}"
>
${s?h("crown"):""}${A(e.seat)} ${W(e.name)}
<div class="block"><b>${m}</b>${He(o,e.score)}</div>
</li>`}function _o(o,e){let{texts:t,state:i}=o,n=fe(i).length>0,r=ue(o),a=[...i.players].sort((s,m)=>i.team?0:m.score-s.score);return l`<div class="finale">
<div class="stage">
${me({who:i.game.patient,dancing:n,mood:vt(i),label:t.say("patient",{count:R(i)}),ailments:i.game.ailments,present:R(i)?i.remaining:[],mended:s=>!i.game.retired.includes(s)})}
</div>
<section class="result">
<h2 class=${r.length>32?"long":""}>${r}</h2>
<p>${Li(o)}</p>
<ol class="podium of-${a.length}" aria-label=${t.say("scores")}>
${a.map(s=>Bi(o,s))}
</ol>
${z(o)}
<div class="again">
${w(o,t.say("rematch"),"rematch",x(i,"rematch"),{look:"big primary",wary:!0})}
${$(t.say("new_game"),"plus",e)}${yt(o)}
</div>
</section>
${n?l`<div class="confetti" aria-hidden="true">
${Oi.map(s=>l`<i style=${s}></i>`)}
</div>`:""}
</div>`}var he=class extends Y{render(){let{texts:e}=this,{table:t,trouble:i,clock:n}=this.feed,r=t?.link==="protocol_mismatch"?null:t?.state,a=r&&t?.info&&{texts:e,state:r,info:t.info,clock:n};return l`<div class="scoreboard" lang=${e.language} style=${q(r?.attempt?.seat??1)}>
<header>
${i?this.line(C("asleep"),e.say(`trouble.${i}`)):this.summary(a)}
${a?.state.game?gt(a):""}
</header>
${dt(e,this.feed)}${a?.state.game?[qe(a),Ue(a)]:""}
</div>`}updated(){je(this.renderRoot)}line(e,t,i=this.feed.table?.name){return l`${e}
<div role="status">
<h2>${t}</h2>
<p class="hint">${i}</p>
</div>`}summary(e){let{texts:t,state:i}=e;if(!i.game)return this.line(C("calm"),t.say("no_game"));if(i.phase==="finished")return this.line(C(vt(i)),ue(e));if(i.paused)return this.line(C("asleep"),t.say("paused"));let n=H(i);if(!n||i.phase==="setup")return this.line(C("calm"),t.say("setup.title"));let r=D(i.game,i.attempt.ailment);return this.line(r?_(r):C("worried"),`${t.say(`role.${i.attempt.role}`)} ${n.name}`,r?t.ailment(r):t.say("operations_left",{count:R(i)}))}};he.styles=[Fe,Ee,De,Ve,mo];var wt=o=>k(o).free_choice&&!!o.state.attempt?.by_hand,Ke=class{constructor(e){this.commands=e}target(e){let{game:t,attempt:i,remaining:n,calls:r}=e.state;if(i?.ailment||!wt(e))return D(t,i?.ailment);if(k(e).scoring!=="money"&&t.played_on!=="screen")return;let a=[this.untold,r.at(-1)?.ailment,n[0]];return D(t,a.find(s=>s&&n.includes(s)))}async choose({state:e,info:t},i){N(t,"choose")?await this.commands.send(F(e,"choose",{ailment:i})):this.untold=i}confirm(e){let{state:t,info:i}=e,n=this.target(e);if(t.phase!=="operating"||t.paused||t.attempt?.ailment||!n)return;let r=`${t.game.id} ${t.attempt.number}`;r===this.toldFor||!N(i,"choose")||(this.toldFor=r,this.commands.mention(F(t,"choose",{ailment:n.id})))}};function To(o,{type:e,ailment:t,winners:i}){let n=Pt(o)?.voice;n&&(e==="game_started"&&O(n.hello),e==="touch_forgiven"&&O(n.wince,.25),e==="buzz"&&O(n.ouch,.45),e==="success"&&t&&O(At(t)?.sound??n.piece(t),.55),e==="success"&&O(n.giggle,1.35),e==="game_over"&&i?.length&&O(n.song,2.7))}var Ni={buzz:{tune:"buzz",callout:{text:"moment.buzz",mood:"ouch",tone:"bad"}},touch_forgiven:{tune:"oops",callout:{text:"moment.forgiven",mood:"wince",tone:"mild"}},time_up:{tune:"sigh",callout:{text:"moment.time_up",mood:"dizzy",tone:"bad"}},success:{tune:"cheer",callout:{text:"moment.success",mood:"giggle",tone:"good"}},run_restarted:{callout:{text:"moment.restart",mood:"ouch",tone:"bad"}},attempt_started:{tune:"go"},time_warning:{tune:"tick"}},Gi=2200,Fi=6e3,zo=400,Ye=class{constructor(e){this.host=e;this.changedAt=-1/0}react(e,t){let{tune:i,callout:n}=Ni[e.type]??{},r=performance.now()-this.changedAt<zo,a=Zt(e);i&&!(i==="go"&&r)&&!a&&O(i),i==="buzz"&&!a&&navigator.vibrate?.(300),To(t,e),n&&this.show({...n,event:e}),e.type==="game_over"&&O(e.winners?.length?"fanfare":"sigh"),e.type==="personal_best"&&this.celebrate(e),["undone","game_started","game_aborted"].includes(e.type)&&(this.show(void 0),this.celebrate(void 0))}show(e){clearTimeout(this.momentTimer);let t=this.changedAt+zo-performance.now();if(t>0){this.momentTimer=setTimeout(()=>this.show(e),t);return}(e??this.moment)&&(this.changedAt=performance.now()),this.moment=e,e&&(this.momentTimer=setTimeout(()=>this.show(void 0),Gi)),this.host.requestUpdate()}celebrate(e){clearTimeout(this.bestTimer),this.personalBest=e,e&&(this.bestTimer=setTimeout(()=>this.celebrate(void 0),Fi)),this.host.requestUpdate()}};var oe;function Co({id:o,text:e,language:t},i){if(o===oe?.id)return;if(!se()||!window.speechSynthesis)return i();let n=new SpeechSynthesisUtterance(e);n.lang=t,n.onend=n.onerror=i,oe&&Qe(oe.id),oe={id:o,utterance:n},speechSynthesis.speak(n)}function Qe(o=oe?.id){oe&&o===oe.id&&speechSynthesis.cancel()}var Xe=class{constructor(e,t){this.host=e;this.feed=t;this.hasPlayed=!1;this.unanswered=new Set;this.dismissals=0;this.shown={};this.send=async e=>{let t=JSON.stringify(e);if(this.unanswered.has(t))return;this.unanswered.add(t),this.hasPlayed||="game"in e,this.dismiss();let{dismissals:i}=this;try{return await this.request(e)}catch(n){let{code:r,message:a}=n??{},s=typeof r=="string"?{order:e,code:r,message:a}:{order:e};i===this.dismissals&&(this.refusal=s),this.host.requestUpdate();return}finally{this.unanswered.delete(t)}};this.mention=e=>this.request(e).catch(()=>{});this.dismiss=()=>{this.dismissals++,this.refusal&&this.host.requestUpdate(),this.refusal=void 0}}enter(e){e!==this.shown.scene&&this.refusal===this.shown.refusal&&(this.refusal=void 0),this.shown={scene:e,refusal:this.refusal}}request({action:e,...t}){let{language:i}=this.host;return this.feed.request("operation/card/command",{action:e,arguments:t,language:i})}};function Mo({texts:o,feed:e,room:t,menuFor:i,open:n,flipSound:r}){let a=s=>{let m=t[s],c=()=>e.request("operation/room/set",{[s]:!m}).catch(()=>{});return!e.trouble&&typeof m=="boolean"?T(o.say(s),s,c,m):""};return l`<header class="bar">
${i?T(o.say("menu"),"menu",()=>Pe(i,"hass-toggle-menu")):C("calm")}
<h1><slot name="title">${e.table?.name??"Operation"}</slot></h1>
${a("lights")}${a("voice")}
${T(o.say("sound"),"sound",r,se())}
${e.trouble?"":[T(o.say("dialog.fame"),"trophy",()=>n("fame")),T(o.say("dialog.help"),"help",()=>n("help"))]}
</header>`}function Di({texts:o,state:e,target:t}){let i=H(e);return i?l`<p class="subject">
${A(i.seat)}${W(i.name)}
${t?l`${_(t)}<span>${o.ailment(t)}</span>`:""}
</p>`:""}function Eo(o,e){let{texts:t,state:i,open:n}=o,r=i.attempt?.number!==e.screen.state.attempt?.number,a=r?e.screen:o,{solo:s,scoring:m}=k(o),c=!r&&!!i.attempt&&i.phase!=="setup"&&!Bt(i),u={enabled:c,closes:!0};return l`${Di(a)}${r?l`<p class="hint" role="status">${t.say("referee.over")}</p>`:""}
<div class="menu">
${w(o,t.say("referee.succeed"),"check",Q(a,"succeed",a.target),{...u,look:"good",enabled:c&&(!!a.target||m!=="money")})}
${w(o,t.say("referee.fail"),"bolt",Q(a,"fail",a.target),{...u,look:"bad"})}
${s?"":[w(o,t.say("referee.skip"),"skip",F(a.state,"skip"),u),$(t.say("dialog.players"),"people",()=>n("players"))]}
${$(t.say("dialog.retire"),"help",()=>n("retire"))}
${$(t.say("referee.end"),"flag",()=>n("end"))}
</div>
${z(o)}${We(o)}`}function Ro(o){let{texts:e,state:t}=o;return l`<p>${e.say("retire.hint")}</p>
<div class="menu pieces">
${X(t.game,t.remaining).map(i=>w(o,e.ailment(i),_(i),x(t,"retire",{ailment:i.id}),{closes:!0}))}
</div>
${z(o)}`}function Po(o){let{texts:e,state:t,open:i}=o;return l`<div class="menu single">
${$(e.say("end.cancel"),"play",()=>i(),"primary")}
${w(o,e.say(`end.finish.${k(o).scoring}`),"trophy",x(t,"finish"))}
${w(o,e.say("end.abort"),"close",x(t,"abort"))}
</div>
${z(o)}`}var xt=({phase:o})=>["setup","ready","replace"].includes(o),Ao=({texts:o,state:e})=>xt(e)?"":l`<p class="hint">${o.say("players.wait")}</p>`;function Oo(o){let{texts:e,state:t,send:i,open:n,dismiss:r}=o,a=({seat:m,name:c,...u})=>l`<li class="player">
${A(m)}${W(c)}
${_e(e.say("little_one"),"little",Ce(u),c,p=>i(x(t,"set_player",{player:{name:c,little_one:p}})))}
${t.players.length>1?T(e.say("players.leave",{name:c}),"close",()=>n("leave",c)):""}
</li>`,s=async m=>{m.preventDefault();let c=m.target,u=c.querySelector("input").value.trim();await i(x(t,"join",{player:{name:u}}))&&c.reset()};return l`${Ao(o)}
<ul class="players">
${Jt(t.players,({name:m})=>m,a)}
</ul>
${t.players.length<6?l`<form class="inline" @submit=${s} @input=${r}>
<input required aria-label=${e.say("players.new")} placeholder=${e.say("players.new")} />
<button class="button primary" ?disabled=${!xt(t)}>
${h("plus")}${e.say("players.join")}
</button>
</form>`:""}
${z(o)}`}function Io(o,{about:e=""}){let{texts:t,state:i,send:n,open:r}=o,a=()=>r("players"),s=async()=>await n(x(i,"leave",{name:e}))&&a();return l`<p>${t.say("leave.ask",{name:e})}</p>
${Ao(o)}
<div class="menu">
${$(t.say("leave.stay",{name:e}),"play",a,"primary")}
${$(t.say("players.leave",{name:e}),"close",s,"",xt(i))}
</div>
${z(o)}`}var Ze={help:{view:({texts:o})=>Be(o)},fame:{view:pe(()=>import("./fame-U3Z2THHR.js")),wide:!0},editions:{view:pe(()=>import("./editions-NM74XXVD.js")),wide:!0},referee:{view:Eo,inGame:!0},retire:{view:Ro,inGame:!0},end:{view:Po,inGame:!0},leave:{view:Io,inGame:!0},players:{view:Oo,inGame:!0}};var Hi=1e3,Je=class{constructor(e,t,i,n){this.feed=t;this.commands=i;this.dialog=n;this.shown=!1;this.covered=!1;this.tell=()=>{let{shown:e,covered:t}=this.now(),i=this.feed.table?.state;i&&(t||this.covered)&&this.commands.mention(x(i,"confer",t?{}:{seconds:0})),e&&this.commands.mention({action:"present"}),this.shown=e,this.covered=t};e.addController(this)}hostConnected(){this.repeater=setInterval(this.tell,Hi)}hostDisconnected(){clearInterval(this.repeater),clearTimeout(this.deadline)}hostUpdated(){let{shown:e,covered:t}=this.now();(e!==this.shown||t!==this.covered)&&this.tell(),clearTimeout(this.deadline);let{timer:i,team:n}=this.feed.table?.state??{},r=[i,n].flatMap(s=>s?.ends_at?s.remaining:[]),a=this.feed.clock.since+Math.min(...r)*1e3-performance.now();e&&r.length&&a>0&&(this.deadline=setTimeout(this.tell,a))}now(){let{state:e,info:t}=this.feed.table??{};if(!e||!t||this.feed.trouble||document.hidden||!ae(e))return{shown:!1,covered:!1};let i=this.dialog(),n=!!(i&&(i.inGame||this.commands.hasPlayed))&&N(t,"confer");return{shown:e.game.played_on==="screen"&&(n||!i)&&N(t,"present"),covered:n}}};var Lo=b(`.finale{position:relative;display:grid;grid-template:minmax(6em,1fr) auto / minmax(0,1fr);gap:1em;height:100%;padding:.3em 1em 1em;overflow:hidden auto}.result{z-index:1;display:flex;flex-direction:column;justify-content:safe center;gap:.5em;text-align:center}.result h2{font-size:2.2em;line-height:1.05;text-wrap:balance;animation:pop .5s ease-out}.result h2.long{font-size:1.4em}.result>p{color:var(--muted);font-size:1.1em;font-weight:700}.podium{display:flex;align-items:end;justify-content:center;gap:.4em;margin:.4em 0 .8em;border-bottom:.25em solid var(--line);--rise: 3em}.podium:is(.of-5,.of-6){font-size:.78em}.podium li{display:grid;flex:0 1 8em;grid-template-columns:minmax(0,1fr);justify-items:center;gap:.15em}.podium .name{max-width:100%}.podium .icon-crown{margin-bottom:-.4em;font-size:1.9em;rotate:-8deg;z-index:1}.podium .winner .badge{font-size:1.4em}.block{width:100%;height:calc(3.8em + var(--share) * var(--rise));padding-top:.3em;border-radius:.8em .8em 0 0;background:var(--seat);box-shadow:inset 0 .25em #ffffff40;color:#fff;font-weight:700;overflow-wrap:normal;transform-origin:bottom;animation:rise .7s ease-out}.block b{display:block;font-size:1.7em}.again{display:grid;grid-template-columns:1fr 1fr;gap:.6em;width:min(100%,26em);margin-inline:auto}.again .big{grid-column:span 2}.confetti{position:absolute;inset:0;overflow:hidden;pointer-events:none}.confetti i{position:absolute;top:-1.5em;width:.6em;height:1em;border-radius:.15em;background:hsl(var(--hue) 90% 60%);animation:fall var(--fall) var(--wait) linear 3}.confetti i:nth-child(3n){height:.6em;border-radius:50%}@container theatre (aspect-ratio >= .9) and (width >= 600px){.finale{grid-template:minmax(0,1fr) / minmax(0,1fr) minmax(0,1.5fr);max-width:70em;margin:auto;gap:2em}}@container theatre (aspect-ratio >= .9) and (width >= 600px) and (height >= 520px){.result h2{font-size:3.6em}.result h2.long{font-size:2.2em}.podium{--rise: 6em;font-size:1.25em}.podium:is(.of-5,.of-6){font-size:1.05em}}@container theatre (height < 440px){.result{font-size:.85em}.podium{--rise: 1.2em;margin:0}}@keyframes rise{0%{scale:1 0}}@keyframes fall{to{translate:3em 105cqh;rotate:620deg}}
`);var Bo=b(`.steps li{display:flex;align-items:center;gap:.9em;padding:.45em 0}.steps svg{width:5em;height:3.3em}.steps .icon{fill:var(--gold);stroke:#b97d00;stroke-width:1.2}
`);var No=b(`operation-lobby{display:grid;grid-template:minmax(0,1fr) auto / minmax(0,1fr);height:100%}.form>.column{display:contents}.form .stage{display:none}.form{display:grid;align-content:start;gap:.8em;padding:.3em .8em .8em;overflow:auto}.panel{display:flex;flex-direction:column;gap:.65em;padding:.9em;border-radius:1.2em;background:var(--surface);box-shadow:var(--shadow)}.who{container-type:inline-size}.who .round{width:2.3em;min-height:2.3em}.who .player{gap:.25em}.who .hint{display:flex;gap:.5em}.spare,.spare>div{display:none}@container (height < 15em){.spare li:nth-child(n+3){display:none}}@container (height >= 9em){.spare>div{display:block;padding:.7em .8em .4em;border-radius:.9em;background:var(--tint);font-size:.82em}.spare .steps li{gap:.5em;padding:.25em 0}.spare .steps svg{width:3.6em;height:2.5em}}.arrange{display:flex;flex:none;justify-content:end;width:4.6em;color:var(--muted)}@container (width < 28em){.who .toggle{flex-direction:column;gap:0;padding:0 .4em;border-radius:.7em}.who .toggle span{font-size:.72em;line-height:1}.who .round{width:2em}.arrange{width:4em}}.fair-play{display:grid;gap:.6em;margin:.5em 0;padding:.7em;border:1px solid var(--line);border-radius:.9em}.chips{display:flex;flex:none;flex-wrap:wrap;gap:.35em;font-size:.92em}.chips .quiet{max-width:11em;background:var(--accent-tint);box-shadow:none}.chips span{overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.who header .button{flex:0 1 auto;min-width:min-content;font-size:.92em}.panel header{display:flex;align-items:center;justify-content:space-between;gap:.6em}.box h2{flex:none}.box select{margin-left:auto;font-size:.92em}.box [aria-pressed=false] .piece{opacity:.35;filter:grayscale(1)}operation-lobby footer{display:flex;flex-wrap:wrap;gap:0 .6em;padding:.6em .8em .8em}operation-lobby footer p{width:100%;color:color-mix(in srgb,#f0443c 72%,var(--text));font-weight:700;line-height:1.8;text-align:center}operation-lobby footer .refusal{margin-bottom:.5em;color:#fff;line-height:1.25}operation-lobby footer .button{flex:auto;padding-inline:.5em}operation-lobby footer .primary{flex-grow:3}@container theatre (aspect-ratio >= .9) and (width >= 600px){operation-lobby{grid-template:minmax(9em,auto) minmax(9em,auto) min-content / minmax(0,1fr) minmax(0,1.5fr);gap:.8em;max-width:84em;margin:auto;padding:.3em 1em 1em}.form{display:contents}.form>.column{display:flex;flex-direction:column;grid-area:1 / 1 / -1;gap:.8em}.form .stage{display:block;flex:1}.panel{min-height:0;overflow:auto}.box{max-height:max(45%,12em)}.box .picker{gap:.2em}.spare{display:grid;flex:1;align-content:end;container-type:size}.rules{justify-content:space-between}.rules .tiles{display:flex;flex:1 0 auto;flex-direction:column}.rules .tiles div{flex:1}operation-lobby footer{grid-column:2 / -1;padding:0}}@container theatre (aspect-ratio >= .9) and (600px <= width < 740px){operation-lobby{grid-template:minmax(0,1fr) auto / minmax(0,1fr);gap:.5em;padding:0 .2em .7em}.form{display:grid;grid-template:max-content 1fr / 1fr 1fr;align-items:start}.form .panel{max-height:none;min-height:auto;overflow:visible}.form>.rules{grid-area:1 / 2 / span 2}.form>.column{grid-area:2 / 1}operation-lobby footer{grid-column:1;padding-inline:.8em}.form .stage,.who .spare{display:none}}@container theatre (aspect-ratio >= .9) and (width >= 740px){.who header{position:sticky;top:-.5em;z-index:1;background:var(--surface);box-shadow:0 -.5em var(--surface)}operation-lobby{grid-template:minmax(0,1fr) auto / minmax(0,.9fr) minmax(0,1.15fr) minmax(0,1.05fr)}}@container theatre (aspect-ratio >= .9) and (width >= 740px) and (height >= 590px){.tiles .icon{font-size:1.5em}.tiles div{display:grid;grid-template-columns:1fr 1fr}.tiles label:last-child:nth-child(odd){grid-column:span 2}.rules .tiles:has(label:nth-child(3)) label{flex-direction:row;gap:.4em}}
`);var Go=b(`.play{display:flex;flex-direction:column;gap:.5em;height:100%;padding:.2em .8em .7em;overflow:hidden auto}.play>.stage{flex:1;min-height:13em;transition:border-color .3s,box-shadow .3s}.stage.bad{border-color:#f0443c;box-shadow:0 0 1.2em #ff3b30b3}.stage.good{border-color:#2fbf68}.callout{position:absolute;inset:auto 0 3%;display:flex;align-items:center;gap:.4em;width:fit-content;max-width:94%;margin:auto;padding:.45em .9em;border:.14em solid #fff;border-radius:1.2em;background:var(--good);box-shadow:0 .2em .8em #0006;color:#fff;font-size:1.45em;font-weight:900;overflow-wrap:break-word;rotate:-2deg;pointer-events:none;animation:pop .3s ease-out}operation-tweezers+.callout{inset:1% 0 auto;font-size:1.15em}.callout.bad{background:var(--bad)}.callout.mild{background:var(--gold);color:var(--on-gold)}.referee{display:flex;gap:.4em}.referee .button{flex:auto;padding-inline:.3em;font-size:.92em}.progress{display:grid;gap:.3em;margin-top:.3em;color:var(--muted);font-size:.88em;font-weight:700}progress{width:100%;height:.6em;overflow:hidden;border:0;border-radius:1em;background:var(--line);appearance:none}::-webkit-progress-bar{background:none}::-webkit-progress-value{background:#2bb3a6}::-moz-progress-bar{background:#2bb3a6}@container theatre (aspect-ratio < .9) or (width < 600px){.play>.column{display:contents}.play>.column>*{flex:none}.play .calls,.progress,.fact.best{display:none}.play .vitals,.play .scores{order:-1}.play .prompt,.play .refusal,.actions,.referee{order:1}.play .scores{grid-template-columns:repeat(2,1fr);font-size:.88em}.play .of-1{grid-template-columns:1fr}.play .scores:is(.of-3,.of-5,.of-6){grid-template-columns:repeat(3,1fr);font-size:.8em}.play .scores li{column-gap:.3em;padding:.3em .4em}.play .scores .name{font-size:1em;white-space:nowrap}.play .scores .badge{font-size:.8em}.play .cards{font-size:.85em}.play :is(.of-3,.of-5,.of-6) li{grid-template-columns:auto 1fr}.play :is(.of-3,.of-5,.of-6) li .badge{grid-row:span 2}.play :is(.of-3,.of-5,.of-6) .cards{grid-column:1 / -1}.play .vitals{grid-template-columns:1fr auto auto;padding-block:.2em;font-size:.8em}.play .hearts{grid-column:auto}}@container theatre (aspect-ratio >= .9) and (width >= 600px){.play{display:grid;grid-template:minmax(0,1fr) / minmax(15em,1fr) minmax(0,1.55fr) minmax(13.5em,.9fr);gap:.9em;max-width:84em;margin:auto;padding:.3em 1em 1em}.play>.column{display:flex;flex-direction:column;gap:.6em}.play .scores{flex:0 1 auto;margin:-.4em;padding:.4em;overflow:auto}.play .calls{display:flex;flex:1 1 0;flex-direction:column;overflow:hidden;container-type:size}.play .calls ol{display:flex;flex:1;flex-flow:column wrap;min-height:0}.referee{margin-top:auto}.referee .button{flex-direction:column;gap:.1em;padding-block:.6em;font-size:.85em}}@container theatre (.9 <= aspect-ratio < 1.2) and (width >= 600px){.play{grid-template:auto minmax(0,1fr) / minmax(17em,1fr) 1.6fr;font-size:1.1em}.play>.stage{grid-area:1 / 2 / span 2}.play>.column:first-child{min-height:17.5em}.turn{flex:1 1 auto}.operation{margin-block:auto}.play .scores:is(.of-5,.of-6){font-size:.85em}.referee .button{flex-direction:row;gap:.4em}}@container (height < 3.6em){.play .calls>*{visibility:hidden}}@media(max-height:440px){.play .scores li{padding-block:.15em}.play .scores .badge{font-size:.85em}.play .scores:is(.of-5,.of-6) li .badge{grid-row:auto}.play .scores:is(.of-5,.of-6) .cards,.play .fact.best{display:none}.play .turn header,.play .operation{padding-block:.15em}.play .plate{width:3em}.play .about h3{font-size:1.05em}}
`);var Fo=b(`.turn{display:flex;flex-direction:column;overflow:hidden;border-radius:1.2em;background:var(--surface);box-shadow:var(--shadow)}.turn.specialist{box-shadow:0 0 0 .25em var(--gold),var(--shadow)}.turn header{display:flex;flex:none;align-items:center;gap:.6em;padding:.4em .8em;background:var(--seat);color:#fff}.turn header .badge{width:2.8em;height:2.8em;fill:#fff}.turn header .badge path{fill:var(--seat);stroke:var(--seat)}.turn h2{font-size:1.5em;line-height:1.1}.turn h2.long{font-size:1em}.turn small{display:block;font-size:.85em;font-weight:700}.turn small .icon{margin:-.2em .2em 0 0;fill:var(--gold);stroke:none}.operation{display:flex;align-items:center;gap:.8em;min-height:0;padding:.5em .8em;overflow:hidden}.plate{flex:none;width:4.6em;aspect-ratio:1;border-radius:50%;background:color-mix(in srgb,var(--seat) 9%,#fff);color:var(--seat)}.plate svg{display:block;width:100%;height:100%;scale:.8}.about small{color:var(--muted)}.about h3{font-size:1.2em;line-height:1.1}.facts{display:flex;flex-wrap:wrap;align-items:center;gap:.2em .6em;margin-top:.3em}.fee{padding:.1em .65em;border-radius:1em;background:var(--gold);color:var(--on-gold);font-size:1.1em;font-weight:900}.fact{display:inline-flex;align-items:center;gap:.2em;color:var(--muted);font-size:.85em;font-weight:700}.turn .picker{display:flex;flex:none;overflow:auto;padding:.2em .6em .6em}.turn .picker button{flex:none;width:4.6em}.needed{display:flex;flex:1;flex-wrap:wrap;place-content:center;gap:.2em;padding:.3em;font-size:1.9em}.prompt{display:flex;align-items:center;justify-content:center;gap:.7em;min-height:3.4em;font-weight:700}.prompt .ring{width:3.4em}.actions{display:flex;flex:none;gap:.6em}.early-good .icon{color:var(--good)}.early-bad .icon{color:var(--bad)}.actions .button{flex:1;min-width:min-content;padding-inline:.4em}@container theatre (aspect-ratio >= .9) and (width >= 600px){.actions .button:not(:only-child){flex-direction:column;gap:0;font-size:1.1em}}@container theatre (aspect-ratio >= 1.2) and (width >= 600px){.turn,.operation{flex:1 1 auto}}@container theatre (aspect-ratio >= 1.2) and (width >= 600px) and (height >= 520px){.turn header{padding:.8em 1em}.turn header .badge{font-size:1.3em}.turn h2{font-size:2em}.turn header>h2,.turn h2.long{font-size:1.25em}.operation{flex-direction:column;justify-content:center;padding:1em;text-align:center}.plate{flex:0 1 11em;box-shadow:0 0 0 .5em color-mix(in srgb,var(--seat) 30%,transparent),0 0 0 1.1em color-mix(in srgb,var(--seat) 10%,transparent);margin:.8em 0 1em;width:auto;min-height:0}.about{max-width:100%}.about small{font-size:1em}.about h3{font-size:1.55em}.facts{justify-content:center;margin-top:.6em}.fee{font-size:1.6em}.turn .picker{flex-wrap:wrap;justify-content:center;max-height:10em}.needed{font-size:3em}.needed .piece:only-child{font-size:2.6em}.prompt{min-height:5em;font-size:1.08em}.prompt .ring{width:5em}.actions{height:5em}.actions .button{font-size:1.5em}.actions .button:not(:only-child){font-size:1.3em}}
`);var Do=b(`.menu{display:grid;grid-template-columns:1fr 1fr;gap:.5em}.menu.single{grid-template-columns:1fr}.menu .button{justify-content:start;min-height:3.4em;padding-inline:.7em;text-align:start;overflow-wrap:break-word}.menu.pieces{grid-template-columns:repeat(auto-fill,minmax(9em,1fr))}.pieces .button{flex-direction:column;justify-content:center;gap:.1em;padding-inline:.3em;text-align:center}.pieces .piece{font-size:1.6em}.subject{display:flex;align-items:center;gap:.5em;font-size:1.1em}.subject .name{flex:1 0 auto;max-width:50%}.subject .piece{font-size:1.5em}
`);var Ho=b(`dialog{width:min(32em,100vw - 1.5em);max-width:none;max-height:calc(100dvh - 2em);padding:.7em 1.1em 1.1em;border:1px solid var(--line);border-radius:1.4em;background:var(--surface);box-shadow:0 .5em 3em #0007;color:inherit}dialog.wide{width:min(42em,100vw - 1.5em)}dialog::backdrop{background:#0a1c22a6}dialog>*+*{margin-top:.7em}dialog>header{display:flex;align-items:center;justify-content:space-between;margin-right:-.5em}dialog h2{font-size:1.45em}
`);var Vo=b(`:host{container:theatre / size}.theatre{position:relative;display:flex;flex-direction:column;height:100%;background:linear-gradient(color-mix(in srgb,#2bb3a6 14%,var(--page)),var(--page) 70%);font-size:max(.875rem,min(3.6cqw,1.8cqh));-webkit-user-select:none;user-select:none;-webkit-tap-highlight-color:transparent}@container theatre (aspect-ratio >= .9) and (width >= 600px){.theatre{font-size:max(13px,min(1.5cqw,2.3cqh))}}.bar{display:flex;flex:none;align-items:center;padding:.3em .5em}.bar .portrait{width:3.6em}.bar h1{flex:1;overflow:hidden;font-size:1.2em;text-overflow:ellipsis;white-space:nowrap}.body{position:relative;flex:1;min-height:0}.view{height:100%}.stage{position:relative;min-height:0;overflow:hidden;border:.4em solid color-mix(in srgb,#2bb3a6 78%,var(--surface));border-radius:1.6em;background:repeating-linear-gradient(90deg,#0000 0 1.6em,#ffffff24 0 2.6em) color-mix(in srgb,#4fd1c0 42%,var(--surface));box-shadow:var(--shadow)}.stage>:first-child{position:absolute;inset:0}.unseen{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}.notices p,.refusal,.personal-best{display:flex;align-items:center;gap:.6em;padding:.5em .9em;border-radius:.8em;background:var(--gold);color:var(--on-gold);font-weight:700}.notices p{margin:0 .8em .5em}.refusal{background:var(--bad);color:#fff;text-align:start}.personal-best{position:absolute;inset:.2em 0 auto;width:fit-content;max-width:92%;margin:auto;box-shadow:0 .3em 1em #0005;pointer-events:none;animation:pop .3s ease-out;border-radius:2em;font-size:1.15em}.trouble{position:absolute;inset:0;display:grid;place-items:center;padding:1em;background:color-mix(in srgb,var(--page) 65%,transparent)}.trouble.connecting{animation:appear .3s .7s backwards}.trouble>div{display:grid;justify-items:center;gap:.7em;max-width:26em;padding:1.6em;border-radius:1.4em;background:var(--surface);box-shadow:0 .4em 2em #0004;text-align:center}.trouble .portrait{width:11em}.trouble h2{font-size:1.5em}@keyframes pop{0%{scale:.7;opacity:0}70%{scale:1.05}}@keyframes appear{0%{opacity:0}}
`);var jo=[Fe,Ee,De,Vo,Ve,Fo,Go,No,Lo,Ho,Do,Bo];var $t="button, summary, label:not(.field)",Wo=["data-means","aria-label","aria-pressed","open"],kt=o=>[o.textContent.trim(),...Wo.map(e=>o.getAttribute(e))].join("|"),Uo=(o,e)=>Math.min(o.right,e.right)-Math.max(o.left,e.left)>4&&Math.min(o.bottom,e.bottom)-Math.max(o.top,e.top)>4,Vi=(o,e)=>Math.max(o.left-e.left,o.top-e.top,e.right-o.right,e.bottom-o.bottom)<=4,qo=o=>o.hasAttribute("aria-disabled"),et=class{constructor(e){this.host=e;this.observer=new MutationObserver(()=>this.review());this.seen=[];this.traces=[];this.onPress=({target:e})=>{let t=e.closest($t);this.pressed=t?{meaning:kt(t),held:qo(t)}:void 0};this.onInput=({target:e})=>{this.finger??=e.getBoundingClientRect()};this.onClick=e=>{let t=e.target.closest($t);if(!t)return;let i=!e.detail,n=i?void 0:this.pressed;if(this.pressed=void 0,qo(t)||n&&(n.held||n.meaning!==kt(t))){e.stopPropagation(),e.preventDefault();return}this.hostUpdate();let{clientX:r,clientY:a}=e;this.finger=i?t.getBoundingClientRect():{left:r-16,top:a-16,right:r+16,bottom:a+16}};this.release=()=>{this.hostUpdate(),this.review()};e.addController(this)}hostConnected(){let e=this.host.renderRoot,t={subtree:!0,childList:!0,characterData:!0,attributeFilter:Wo};this.observer.observe(e,t),e.addEventListener("pointerdown",this.onPress,!0),e.addEventListener("input",this.onInput,!0),e.addEventListener("click",this.onClick,!0)}hostDisconnected(){this.observer.disconnect(),clearTimeout(this.timer)}hostUpdate(){for(let e of this.seen)e.control.isConnected&&(e.box=e.control.getBoundingClientRect())}tableChanged(){this.finger=void 0}hold(e){this.traces.push({box:e.getBoundingClientRect(),left:performance.now()}),this.review()}review(){let e=performance.now(),t=this.host.renderRoot,n=[...(t.querySelector("dialog[open]")??t).querySelectorAll($t)].map(a=>({control:a,meaning:kt(a),box:a.getBoundingClientRect()}));this.traces=this.traces.filter(({left:a})=>e-a<2e3);for(let{meaning:a,box:s}of this.seen)n.some(m=>m.meaning===a&&Vi(m.box,s))||(this.finger?Uo(this.finger,s)&&this.traces.push({meaning:a,box:this.finger,left:e}):this.traces.push({meaning:a,box:s,left:e}));this.seen=n;let r=n.flatMap(a=>{let s=this.waitFor(a,e);return s>0?a.control.setAttribute("aria-disabled","true"):a.control.removeAttribute("aria-disabled"),s>0?s:[]});clearTimeout(this.timer),r.length&&(this.timer=setTimeout(this.release,Math.min(...r)))}waitFor({control:e,meaning:t,box:i},n){let r=this.traces.filter(s=>s.meaning!==t&&Uo(s.box,i));return Math.max(...r.map(({left:s})=>s))+(e.hasAttribute("data-wary")?2e3:1e3)-n}};var I=class extends Y{constructor(){super(...arguments);this.menuButton=!1;this.admin=!1;this.room={};this.reactions=new Ye(this);this.commands=new Xe(this,this.feed);this.choice=new Ke(this.commands);this.guard=new et(this);this.presence=new Je(this,this.feed,this.commands,()=>this.opening&&Ze[this.opening.name]);this.open=(t,i)=>{let{screen:n}=this;this.commands.dismiss(),this.opening=t&&n&&{name:t,about:i,screen:n}};this.flipSound=()=>{Xt(!se()),Qe(),this.requestUpdate()}}onTableChange(){this.guard.tableChanged()}onGameEvent(t){this.reactions.react(t,this.feed.table?.state?.game?.patient)}onRoomMessage(t){let{say:i}=t;i?Co(i,()=>this.feed.request("operation/room/spoken",{line:i.id}).catch(()=>{})):t.hush!==void 0?Qe(t.hush):this.room={...this.room,...t}}get screen(){let{texts:t,admin:i,feed:n,open:r}=this;if(!n.table?.state||!n.table.info||n.table.link==="protocol_mismatch")return;let{state:a,info:s,records:m}=n.table,{send:c,mention:u,refusal:p,dismiss:d}=this.commands,M=this.choice.target({state:a,info:s});return{texts:t,admin:i,feed:n,state:a,info:s,records:m,clock:n.clock,target:M,send:c,mention:u,refusal:p,dismiss:d,open:r}}willUpdate(){let{opening:t}=this,i=this.feed.table?.state,n=ae(i)?i.game.id:void 0,r=t&&Ze[t.name].inGame&&n!==t.screen.state.game?.id;t&&(this.feed.trouble||r)&&this.open(),n&&(this.leftGame=void 0),this.commands.enter(this.opening??[n,i?.attempt?.number,i?.phase,i?.paused].join())}updated(){this.opening&&!this.dialog.open&&this.dialog.showModal(),!this.opening&&this.dialog.open&&this.dialog.close();let{screen:t}=this;t&&this.choice.confirm(t),je(this.renderRoot),this.passFocus()}passFocus(){let t=this.shadowRoot,i=document.activeElement===document.body,n=t.querySelector("operation-tweezers");if(n&&!this.opening){let r=this.usedWith==="pointer"&&t.activeElement;this.usedWith&&(i||r)&&n.focus()}else if(i&&this.usedWith==="keyboard"){let r=t.querySelector(this.opening?"dialog button":".big:enabled");r?.focus(),r&&this.guard.hold(r)}}render(){let{screen:t,texts:i,feed:n,room:r,open:a,flipSound:s}=this,m=t&&this.opening?{...t,refusal:void 0}:t;return l`<div
class="theatre"
lang=${i.language}
data-phase=${t?.state.phase??""}
@pointerup=${at}
@keyup=${at}
@pointerdown=${()=>this.usedWith="pointer"}
@keydown=${()=>this.usedWith="keyboard"}
>
${Mo({texts:i,feed:n,room:r,open:a,flipSound:s,menuFor:this.menuButton?this:void 0})}
${t&&lo(t)}
<div class="body">
<div class="view" ?inert=${!!n.trouble}>${m&&this.view(m)}</div>
${so(i,n)}
</div>
${this.personalBest()}
<div class="unseen" aria-live="polite" aria-atomic="true">${t&&this.narration(t)}</div>
${this.dialogView(t)}
</div>`}dialogView(t){let{texts:i,opening:n}=this,r=n&&Ze[n.name],a=()=>!this.dialog.open&&this.opening&&this.open();return l`<dialog class=${r?.wide?"wide":""} aria-labelledby="title" @close=${a}>
${t&&n?l`<header>
<h2 id="title">${i.say(`dialog.${n.name}`)}</h2>
${T(i.say("close"),"close",()=>this.open())}
</header>
${Me(n,r.view(t,n))}`:""}
</dialog>`}view(t){let{game:i}=t.state;if(ae(t.state)){let n=r=>this.choice.choose(t,r).then(()=>this.requestUpdate());return ko(t,{choose:wt(t)?n:void 0,moment:this.reactions.moment})}return!i||i.id===this.leftGame?l`<operation-lobby .screen=${t}></operation-lobby>`:_o(t,()=>{this.commands.dismiss(),this.leftGame=i.id})}personalBest(){let t=this.reactions.personalBest;if(!t)return"";let i={name:t.player??"",time:this.texts.seconds(t.seconds??0)};return l`<p class="personal-best" role="status">
${h("trophy")}${this.texts.say("personal_best",i)}
</p>`}narration(t){let{texts:i,state:n,target:r}=t;if(!ae(n))return n.game?ue(t):"";let{moment:a}=this.reactions,s=H(n),m=s&&`${i.say(`role.${n.attempt.role}`)} ${s.name}`;return a?bt(t,a):[m,r&&i.ailment(r),ht(t)].filter(Boolean).join(". ")}};I.styles=jo,f([y({type:Boolean})],I.prototype,"menuButton",2),f([y({type:Boolean})],I.prototype,"admin",2),f([S()],I.prototype,"opening",2),f([S()],I.prototype,"room",2),f([S()],I.prototype,"leftGame",2),f([ge("dialog")],I.prototype,"dialog",2);var ji={countdown:G,lobby:ee,theatre:I,scoreboard:he,"card-editor":le,card:K,panel:j};async function fm(o){if(customElements.get("operation-card"))return;_t(o);for(let[t,i]of Object.entries(ji))customElements.define(`operation-${t}`,i);let e={type:"operation-card",name:"Operation",description:"",preview:!0};(window.customCards??=[]).push(e),e.description=(await ve(document.documentElement.lang||"en")).say("editor.description")}export{fm as register};
