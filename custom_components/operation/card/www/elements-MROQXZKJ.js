// Built from frontend/ by `npm run build`. Do not edit.
import{a as ke,b as ne,c as jt,d as et,e as tt,g as Wt}from"./chunk-SZY556DG.js";import{d as Ct,e as Tt,f as zt,h as T}from"./chunk-SZEMEVI3.js";import{b as $t,c as he,d as At,e as Bt,f as It,g as Je,h as Lt,i as Nt,j as Gt,k as Qe,l as Ft,m as Dt,n as Ht,o as Ut,p as Vt,q as qt}from"./chunk-VB4V7LFD.js";import{a as fe,b as ue}from"./chunk-PBZJWA5N.js";import{a as kt,b as h,c as V,d as O,e as Et,f as w,g as S,h as ye,i as B,j as q,k as Z,l as ve,m as I,n as se,o as x,p as ie,q as Ot,r as R,s as we,u as xe,v as Pt,w as y,y as C,z as Kt}from"./chunk-RMQTUHHL.js";import{B as $e,a as f,b as g,c as oe,d as l,e as X,f as Ze,h as U,i as b,j as k,k as xt,l as _t,m as ge,o as St,p as be,q as _,s as Mt,u as Rt}from"./chunk-JBODHJ2F.js";var ot=["full","scoreboard"],j=class extends U{static getConfigElement(){return document.createElement("operation-card-editor")}static getStubConfig(){return{layout:"full"}}setConfig(e){if(e.layout!==void 0&&!ot.includes(e.layout))throw new Error(`layout must be "full" or "scoreboard", not "${e.layout}"`);if(e.device_id!==void 0&&typeof e.device_id!="string")throw new Error("device_id must be the id of one table's device");this.config=e}get compact(){return this.config?.layout==="scoreboard"}getCardSize(){return this.compact?4:14}getGridOptions(){return this.compact?{columns:12,rows:"auto",min_columns:6,min_rows:2}:{columns:"full",rows:"auto",min_columns:12,min_rows:6}}render(){if(!this.hass||!this.config)return"";let{connection:e,language:t}=this.hass,i=this.config.device_id||void 0;return l`<ha-card>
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
</ha-card>`}};j.styles=oe`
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
`,f([b({attribute:!1})],j.prototype,"hass",2),f([b({reflect:!0})],j.prototype,"layout",2),f([k()],j.prototype,"config",2);var Ho=10,L=class extends U{constructor(){super(...arguments);this.remaining=0;this.clock={since:0};this.running=!1;this.total=0;this.gentle=!1}connectedCallback(){super.connectedCallback(),this.role="timer",this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.tick)}render(){let{since:t,until:i=performance.now()}=this.clock,n=Math.max(0,this.remaining-(this.running?(i-t)/1e3:0));clearTimeout(this.tick),this.running&&this.clock.until===void 0&&n&&this.isConnected&&(this.tick=setTimeout(()=>this.requestUpdate(),100));let a=Math.ceil(n),s=`${Math.floor(a/60)}:${String(a%60).padStart(2,"0")}`;if(!this.total)return l`${s}`;let c=!this.gentle&&n<=Math.min(Ho,this.total/2);return l`<svg viewBox="-50 -50 100 100" class=${c?"urgent":""}>
<circle r="44" opacity=".18" />
<circle
r="44"
pathLength="1"
stroke-dasharray="${Math.min(1,n/this.total)} 2"
transform="rotate(-90)"
/>
<text dy=".35em" font-size=${a<100?42:30}>${a<100?a:s}</text>
</svg>`}};L.styles=oe`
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
`,f([b({type:Number})],L.prototype,"remaining",2),f([b({attribute:!1})],L.prototype,"clock",2),f([b({type:Boolean})],L.prototype,"running",2),f([b({type:Number})],L.prototype,"total",2),f([b({type:Boolean})],L.prototype,"gentle",2);var _e=o=>o.sendMessagePromise({type:"operation/card/tables"}),Se=(o,e,t)=>o.dispatchEvent(new CustomEvent(e,{detail:t,bubbles:!0,composed:!0}));var Uo=2e3,Ce=class{constructor(e){this.host=e;this.clock={since:0};this.others=[];this.problem="connecting";this.subscriptions=new AbortController;this.attached=!1;this.standIn=({device_id:e})=>{ue(`table-${this.host.deviceId}`,e),this.resubscribe()};this.onVisibilityChange=()=>document.hidden||this.resubscribe();this.onDisconnected=()=>{this.subscriptions.abort("disconnected"),this.report("disconnected")};this.resubscribe=async()=>{if(!this.following)return;if(!this.following.connection.connected)return this.onDisconnected();this.subscriptions.abort();let{signal:e}=this.subscriptions=new AbortController,{connection:t,deviceId:i}=this.following,n=fe(`table-${i}`),r=await this.subscribeToTable(i,e);r==="table_gone"&&n&&(r=await this.subscribeToTable(n,e)),r==="table_gone"&&(this.others=await _e(t).catch(()=>[])),r&&!e.aborted&&this.report(r)};e.addController(this)}get trouble(){let{link:e,state:t,info:i,built_in:n}=this.table??{};return this.problem?this.problem:e!=="ok"?n?"starting":e:t&&i?void 0:"connecting"}request(e,t={}){let i=this.table?.device_id;return this.host.connection.sendMessagePromise({type:e,device_id:i,...t})}async sign(e){let t={type:"auth/sign_path",path:e};return(await this.host.connection.sendMessagePromise(t)).path}hostConnected(){this.attached=!0,this.host.requestUpdate(),document.addEventListener("visibilitychange",this.onVisibilityChange);let e=Date.now()-performance.now();this.watchdog=setInterval(()=>{let t=e;e=Date.now()-performance.now(),(this.problem==="no_table"||this.problem==="table_gone"||Math.abs(e-t)>1e3)&&this.resubscribe()},Uo)}hostDisconnected(){this.attached=!1,document.removeEventListener("visibilitychange",this.onVisibilityChange),clearInterval(this.watchdog),this.unfollow()}hostUpdate(){let{connection:e,deviceId:t}=this.host;!e||!this.attached||e===this.following?.connection&&t===this.following.deviceId||(this.unfollow(),this.following={connection:e,deviceId:t},e.addEventListener("ready",this.resubscribe),e.addEventListener("disconnected",this.onDisconnected),this.resubscribe())}unfollow(){this.following?.connection.removeEventListener("ready",this.resubscribe),this.following?.connection.removeEventListener("disconnected",this.onDisconnected),this.following=void 0,this.subscriptions.abort()}report(e){this.problem=e;let{since:t,until:i=performance.now()}=this.clock;this.clock=this.trouble?{since:t,until:Math.max(t,i)}:{since:t},this.host.requestUpdate()}async subscribeToTable(e,t){try{await this.subscribe("card",e,t,i=>{i.device_id&&this.host.onRoomMessage&&this.subscribeToRoom(i.device_id,t),this.receive(i)});return}catch(i){return i.code==="unknown_table"?"table_gone":"no_table"}}subscribeToRoom(e,t){this.subscribe("room",e,t,i=>this.host.onRoomMessage?.(i)).catch(()=>{})}async subscribe(e,t,i,n){let r=await this.following.connection.subscribeMessage(s=>i.aborted||n(s),{type:`operation/${e}/subscribe`,device_id:t},{resubscribe:!1}),a=()=>i.reason==="disconnected"||r().catch(()=>{});i.aborted?a():i.addEventListener("abort",a)}receive({event:e,unloaded:t,age:i,...n}){if(e)return this.host.onGameEvent?.(e);if(t)return this.report("no_table");i!==void 0&&(this.clock={...this.clock,since:performance.now()-i*1e3}),this.table={...this.table,...n},this.host.onTableChange?.(),this.report()}};var D=class extends U{constructor(){super(...arguments);this.language="en"}shouldUpdate(t){let{language:i}=this;return(t.has("language")||!this.texts)&&he(i).then(n=>{i===this.language&&(this.texts=n)}),!!this.texts}};f([b()],D.prototype,"language",2),f([k()],D.prototype,"texts",2);var W=class extends D{constructor(){super(...arguments);this.feed=new Ce(this)}};f([b({attribute:!1})],W.prototype,"connection",2),f([b({attribute:!1})],W.prototype,"deviceId",2);var re=class extends D{setConfig(e){this.config=e}scheduleUpdate(){return this.language=this.hass?.language??"en",super.scheduleUpdate()}render(){let{texts:e}=this,t=ot.map(i=>({value:i,label:e.say(`editor.layout.${i}`)}));return l`<ha-form
.hass=${this.hass}
.data=${{layout:"full",...this.config}}
.schema=${[{name:"layout",required:!0,selector:{select:{mode:"list",options:t}}},{name:"device_id",selector:{device:{filter:{integration:"operation"}}}}]}
.computeLabel=${({name:i})=>e.say(`editor.${i}`)}
.computeHelper=${({name:i})=>i==="device_id"?e.say("editor.device_id.hint"):""}
@value-changed=${i=>Se(this,"config-changed",{config:i.detail.value})}
></ha-form>`}};f([k()],re.prototype,"config",2),f([b({attribute:!1})],re.prototype,"hass",2);var Vo="#eef3f8",qo="#8493a8",jo="#4b2142",Yt=new Map([["broken_heart",[304,298,.62]],["butterflies",[182,388,.66]],["bread_basket",[298,390,.64]],["spare_ribs",[176,298,.62]],["wish_bone",[240,338,.56]],["funny_bone",[104,314,.56]],["writers_cramp",[382,280,.6]],["charley_horse",[176,496,.58]],["water_on_the_knee",[304,546,.54]],["ankle_bone",[167,596,.72]],["wrenched_ankle",[318,610,.52]],["adams_apple",[240,260,.54]],["brain_freeze",[240,76,.52]]]),Wo=[414,440,.6];function Ko(o){let e=[...Yt].filter(([t])=>!o.some(i=>i.id===t));return o.map(t=>[t,Yt.get(t.id)??e.shift()?.[1]])}var Yo=2,Te=o=>o==="target"||o==="missing",Xo=([o,e])=>e<120?-90:(o<=240?-1:1)*(Math.abs(o-240)>120?25:70),Zo=["#ff9db0","#8fd0ff","#fff","#b7e67e"],Jo=([o,e])=>X`
<g transform="translate(${o} ${e}) rotate(${o*e%7*16-48})" fill=${Zo[(o+e*3)%7%4]}>
<rect x="-28" y="-11" width="56" height="22" rx="11" stroke=${ge} stroke-width="2.5" />
<rect x="-9" y="-7" width="18" height="14" rx="3" fill=${ge} opacity=".2" />
<path d="M-19-3v.1m0 6v.1M19-3v.1m0 6v.1" stroke=${ge} stroke-width="2.5" opacity=".5" />
</g>`;function Xt(o,e,t,i=!1){if(t==="mended")return Jo(e);let[n,r,a]=e,s=Te(t)&&!i;return X`<g class="cavity ${t}" data-ailment=${o.id}
transform="translate(${n} ${r}) scale(${s?a*1.25:a})">
${s?X`<circle class="halo" r="86" />`:""}
${Te(t)?X`<circle class="spotlight" r=${i?60:70} />`:""}
${be(o,qo,15)}${be(o,Vo,12.5)}${be(o,jo,8)}
${t==="cured"?"":X`<g class="content">${St(o)}</g>`}
${s?X`<g transform="rotate(${Xo(e)})">
<path class="pointer" d="M0-78L-30-112H-13V-142H13V-112H30Z" /></g>`:""}
</g>`}function ae({mood:o,label:e,ailments:t,present:i,target:n,missing:r=[],mended:a}){let s=m=>r.includes(m)?"missing":m===n?"target":i.includes(m)?"in":a?.(m)?"mended":"cured",c=Ko(t).map(([m,p])=>({piece:m,spot:p,status:s(m.id)})),d=c.filter(({status:m})=>Te(m));return l`<svg class="patient" viewBox="14 6 456 708" role="img" aria-label=${e}>
${Tt()}${zt()}
<g transform="translate(240 132)">${Ct(o)}</g>
${c.map(m=>m.spot&&!Te(m.status)?Xt(m.piece,m.spot,m.status):"")}
${d.map(m=>Xt(m.piece,m.spot??Wo,m.status,d.length>Yo))}
</svg>`}function ze(o,e,t,i,n=""){let r=o.ailment(e);return l`<button
type="button"
title=${n?`${r} \xB7 ${n}`:r}
aria-pressed=${t}
@click=${()=>i(e.id)}
>
${_(e)}<bdi>${r}</bdi>
</button>`}var v=({game:o},e,t)=>({action:e,game:o?.id,...t}),N=(o,e,t)=>v(o,e,{attempt:o.attempt?.number,...t}),K=(o,e,t)=>N(o.state,e,x(o).free_choice?{ailment:t?.id}:{});function Me(o,e){let t=o.state.phase==="ready"?"fail":"touch";return K(o,I(o.info,"buzz")?"buzz":t,e)}var Zt=o=>o.undo?v(o,"undo",{call:o.undo.id}):N(o,"undo");var Re=o=>l`<ol class="steps">
<li>${_({id:"butterflies",name:""})}${o.say("help.turn")}</li>
<li>${T("ouch")}${o.say("help.edge")}</li>
<li>${h("star")}${o.say("help.specialist")}</li>
<li>${T("happy")}${o.say("help.win")}</li>
</ol>`;var Qo=6,it=(o,e)=>[...new Set(typeof e=="number"?[...o,e]:o)].sort((t,i)=>t-i),Oe=(o,e,t)=>it(e,t).map(i=>[i,o.seconds(i)]),rt=o=>e=>o.say("lobby.stand_in",{number:e});function ei({texts:o,info:e},t,i){let{forgiven_touches:n,time_limit:r,spoken_name:a,width:s}=t;return l`<div class="fair-play">
${B(o.say("fair.forgiven"),it([0,1,2,3,5],n).map(c=>[c,String(c)]),n,c=>i({forgiven_touches:c}))}
${B(o.say("fair.time_limit"),[["game",o.say("fair.as_game")],[null,o.say("no_limit")],...Oe(o,[30,60,120],r)],r,c=>i({time_limit:c}))}
${I(e,"present")?B(o.say("fair.width"),[[null,o.say("fair.usual")],...it([70,100,150,200],s).map(c=>[c,o.percent(c/100)])],s,c=>i({width:c})):""}
<label class="field">
${o.say("fair.spoken_name")}
<input
maxlength=${32}
.value=${a??""}
@change=${c=>i({spoken_name:Z(c).trim()||null})}
/>
</label>
</div>`}function ti({screen:o,draft:e,change:t,expanded:i,expand:n},r,a){let{texts:s,records:c,info:d}=o,{players:m}=e,p=rt(s)(a+1),$=r.name.trim()||p,P=Nt(e,{...r,name:$},c),u=E=>t({players:m.map(wt=>wt===r?E:wt)}),z=E=>r.name.trim()?t({settings:Gt(e,$,E)}):u({...r,unclaimed:{...r.unclaimed,...E}}),M=()=>{!r.unclaimed||!r.name.trim()||(z(r.unclaimed),u({name:r.name}))},te=E=>{n(),t({players:E})},Xe=m.filter(E=>E!==r),Fo=()=>te([...Xe.slice(0,a-1),r,...Xe.slice(a-1)]),Do=Qe(e,d).length>1;return l`<li>
<div class="player">
${O(a+1)}
<input
aria-label=${s.say("lobby.name",{number:a+1})}
placeholder=${p}
autocomplete="off"
.value=${Et(r.name)}
@input=${E=>u({...r,name:Z(E)})}
@change=${M}
/>
${ye(s.say("little_one"),"little",xe(P),$,E=>z(E?At:Bt))}
<button
class="round"
title=${s.say("lobby.settings",{name:$})}
aria-label=${s.say("lobby.settings",{name:$})}
aria-expanded=${i===a}
@click=${()=>n(i===a?void 0:a)}
>
${h("sliders")}
</button>
<span class="arrange">
${a?S(s.say("lobby.move_up",{name:$}),"up",Fo):""}
${Do?S(s.say("lobby.remove",{name:$}),"close",()=>te(Xe)):""}
</span>
</div>
${i===a?ei(o,P,z):""}
</li>`}function Jt(o){let{screen:e,draft:t,change:i}=o,{texts:n,records:r,info:a}=e,{players:s}=t,{solo:c}=se(a,t.mode),d=Qe(t,a),m=s.findIndex(({name:u})=>!u.trim()),p=u=>{let z=s.filter(M=>M.name.trim()&&!ve(M.name,u));c?i({players:[{name:u},...z].slice(0,6)}):m<0?i({players:[...s,{name:u}]}):i({players:s.map((M,te)=>te===m?{name:u}:M)})},$=!c&&s.length<6,P=(c||$||m>=0?[...s,...r?.players??[]]:[]).map(({name:u})=>u).filter((u,z,M)=>u.trim()&&M.findIndex(te=>ve(te,u))===z).filter(u=>!d.some(z=>ve(z.name,u))).slice(0,Qo);return l`<section class="panel who">
<header>
<h2>${n.say("lobby.who")}</h2>
${$?w(n.say("lobby.add"),"plus",()=>i({players:[...s,{name:""}]})):""}
</header>
<ol class="players">
${d.map((u,z)=>ti(o,u,z))}
</ol>
${P.length?l`<div class="chips">${P.map(u=>w(u,"plus",()=>p(u),"quiet"))}</div>`:""}
${c||s.length<2?"":l`<label class="check">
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
${Re(n)}
</div>
</div>
</section>`}var oi=["easy","normal","hard"],J=class extends U{constructor(){super(...arguments);this.changes={};this.change=t=>this.changes={...this.changes,...t}}createRenderRoot(){return this}show(t){let{next_game:i}=this.screen.feed.table,{ailments:n,...r}=this.changes,a=Je(this.screen.feed.table.info,t);this.changes={...r,edition:t,...t!==i.edition&&{ailments:It(a)}}}willUpdate(t){let[i,n]=[t.get("screen")?.records,this.screen.records];i&&n&&i!==n&&(this.changes=qt(this.changes,i,n));let r=t.get("screen")?.info;r&&r!==this.screen.info&&(this.changes=Ut(this.changes,r,this.screen.info))}render(){let{screen:t,change:i,expanded:n}=this,{texts:r,state:a,info:s,feed:c}=t,d=Lt(c.table.next_game,a,s,this.changes),m=Je(s,d.edition),p=Ft(d,s,rt(r)),$=Dt(p,d.ailments),P=v(a,"start",Ht(d,s,p)),u=m.ailments.filter(M=>M.default||d.ailments.includes(M.id)),z=r.say("patient",{count:d.ailments.length});return l`<div class="form">
${Jt({screen:t,draft:d,change:i,expanded:n,expand:M=>this.expanded=M})}
${this.rules(d)}
<div class="column">
<div class="stage">
${ae({mood:"calm",label:z,ailments:u,present:d.ailments})}
</div>
${this.pieces(d,m)}
</div>
</div>
<footer>
<p role="status">${$?r.say(`lobby.${$}`,{count:32}):""}</p>
${C(t)}
${Vt(d,a,s)?y(t,r.say("rematch"),"rematch",v(a,"rematch"),{look:"big"}):""}
${y(t,r.say("lobby.start"),"play",P,{look:"big primary",enabled:!$})}
</footer>`}rules(t){let{change:i}=this,{texts:n,info:r}=this.screen;return l`<section class="panel rules">
<h2>${n.say("lobby.how")}</h2>
${B(n.say("lobby.played_on"),[["screen",n.say("played_on.screen"),"screen"],["toy",n.say("played_on.toy"),"tweezers"]],t.played_on,a=>i({played_on:a}),"tiles")}
${B(n.say("lobby.mode"),r.modes.map(({id:a,icon:s})=>[a,n.mode(a),kt(s)]),t.mode,a=>i({mode:a}),"tiles")}
<p class="hint">${n.say(`mode.${t.mode}.hint`)}</p>
${se(r,t.mode).team?B(n.say("lobby.difficulty"),oi.map(a=>[a,n.say(`difficulty.${a}`)]),t.difficulty,a=>i({difficulty:a})):""}
${this.clock(t)}
${B(n.say("lobby.handover"),[...Oe(n,[5,10],t.handover),[null,n.say("lobby.handover.manual")]],t.handover,a=>i({handover:a}))}
</section>`}clock({mode:t,time_limit:i}){let{texts:n,info:r}=this.screen,{run_seconds:a}=se(r,t),s=Oe(n,[30,60,120],i);return B(n.say(a?"lobby.run_time":"lobby.time_limit"),a?s:[[null,n.say("no_limit")],...s],i??a,c=>this.change({time_limit:c}))}pieces({ailments:t},i){let{texts:n,info:r,admin:a,open:s}=this.screen,c=m=>this.show(Z(m)),d=m=>this.change({edition:i.id,ailments:i.ailments.map(({id:p})=>p).filter(p=>t.includes(p)!==(p===m))});return l`<section class="panel box">
<header>
<h2>${n.say("lobby.pieces")}</h2>
<select aria-label=${n.say("lobby.edition")} @change=${c}>
${r.editions.map(m=>l`<option value=${m.id} .selected=${m===i}>${n.edition(m)}</option>`)}
</select>
${a?S(n.say("editions.open"),"pencil",()=>s("editions")):""}
</header>
<div class="picker">
${i.ailments.map(m=>ze(n,m,t.includes(m.id),d,n.money(m.fee,i.currency)))}
</div>
</section>`}};f([b({attribute:!1})],J.prototype,"screen",2),f([k()],J.prototype,"changes",2),f([k()],J.prototype,"expanded",2);var Qt="operation";var eo,le=()=>clearInterval(eo);async function ii(o){if(document.hidden||!o.connected)return!1;let[e,t]=await Promise.all([o.sendMessagePromise({type:"get_config"}),o.sendMessagePromise({type:"get_panels"})]);return e.state!=="NOT_RUNNING"&&Qt in t}function to(o){let e=0;le(),eo=setInterval(async()=>{if(location.pathname.split("/")[1]!==Qt)return le();if(e>=3)return le(),location.reload();e=await ii(o).catch(()=>!1)?e+1:0},1500)}var H=class extends D{constructor(){super(...arguments);this.narrow=!1;this.chosen=fe("table")}connectedCallback(){super.connectedCallback(),le()}disconnectedCallback(){super.disconnectedCallback(),this.hass&&to(this.hass.connection)}scheduleUpdate(){return this.language=this.hass?.language??"en",super.scheduleUpdate()}willUpdate(t){let i=t.get("hass");this.hass&&(!this.hasUpdated||i&&i.devices!==this.hass.devices)&&_e(this.hass.connection).then(n=>this.tables=n,()=>this.tables??=[])}render(){let{hass:t,tables:i}=this;if(!t||!i)return"";let n=i.find(({device_id:r})=>r===this.chosen)??i[0];return l`<operation-theatre
.connection=${t.connection}
.language=${t.language}
.admin=${t.user?.is_admin??!1}
.deviceId=${n?.device_id}
.menuButton=${this.narrow||t.dockedSidebar==="always_hidden"}
>${i.length>1?this.tableChoice(i,n):""}</operation-theatre>`}tableChoice(t,i){let n=r=>ue("table",this.chosen=Z(r));return l`<select slot="title" aria-label=${this.texts.say("editor.device_id")} @change=${n}>
${t.map(r=>l`<option value=${r.device_id} .selected=${r===i}>${r.name}</option>`)}
</select>`}};H.styles=oe`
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
`,f([b({attribute:!1})],H.prototype,"hass",2),f([b({type:Boolean})],H.prototype,"narrow",2),f([k()],H.prototype,"tables",2),f([k()],H.prototype,"chosen",2);var Pe=g(`:host{display:block;--page: var(--primary-background-color, #fafafa);--surface: var(--card-background-color, #fff);--text: var(--primary-text-color, #212121);--muted: color-mix(in srgb, var(--text) 70%, var(--surface));--tint: color-mix(in srgb, var(--text) 6%, var(--surface));--line: color-mix(in srgb, var(--text) 15%, var(--surface));--accent: #0b7f76;--accent-tint: color-mix(in srgb, #2bb3a6 20%, var(--surface));--good: #17833f;--bad: #d4302a;--gold: #ffd24a;--on-gold: #4a3200;--seat: var(--accent);--shadow: 0 0 0 1px color-mix(in srgb, var(--text) 8%, transparent), 0 .1em .5em #00000014;color:var(--text);font-family:ui-rounded,var(--ha-font-family-body, Roboto),sans-serif;line-height:1.25}*{box-sizing:border-box;min-width:0}h1,h2,h3,p,ol,ul{margin:0;padding:0;list-style:none;overflow-wrap:break-word}h1,h2,h3,b{font-weight:900}h2{font-size:1.2em}h3{font-size:1em}.hint{color:var(--muted);font-size:.88em}.name{overflow:hidden;font-weight:700;text-overflow:ellipsis;white-space:nowrap}.name.long{font-size:.8em;line-height:1.1;overflow-wrap:anywhere;white-space:normal}.icon,.piece,.badge{flex:none;width:1.35em;height:1.35em;vertical-align:middle}.icon{fill:none;stroke:currentColor;stroke-width:2.2}.icon-crown{fill:var(--gold);stroke:#b97d00;stroke-width:1.6}.badge{width:2.2em;height:2.2em;fill:var(--seat)}.badge path{fill:#fff;fill-rule:evenodd;stroke:#fff;stroke-width:1.6}.portrait{flex:none;overflow:visible}.ring{flex:none}@media(prefers-reduced-motion:reduce){*{animation:none!important;transition:none!important}}
`);var Ae=g(`button,input,select{color:inherit;font:inherit}button{padding:0;border:0;background:none;cursor:pointer;touch-action:manipulation}button:disabled{opacity:.4;cursor:default}[aria-disabled]{opacity:.55;cursor:default}:focus-visible,.choice label:has(:focus-visible){outline:.18em solid var(--text);outline-offset:.1em}input,select{height:2.7em;padding:0 .7em;border:1px solid var(--line);border-radius:.7em;background:var(--surface);text-overflow:ellipsis}input::placeholder{color:var(--muted);font-weight:400}.button,.round,.toggle,.choice label{display:inline-flex;align-items:center;justify-content:center;gap:.4em;min-height:2.7em;font-weight:700}.button{padding:.3em .9em;border-radius:.8em;background:var(--surface);box-shadow:inset 0 0 0 1px var(--line);transition:translate .08s,opacity .2s}.button:enabled:active{translate:0 .1em}.button.primary,.button.seat,.button.good,.button.bad{--fill: var(--accent);background:var(--fill);color:#fff;box-shadow:inset 0 -.2em #00000038;padding-bottom:.45em}.button.seat{--fill: var(--seat)}.button.good{--fill: var(--good)}.button.bad{--fill: var(--bad)}.button.big{font-size:1.3em;font-weight:900;line-height:1.1}.big .icon{stroke-width:2.8}.big .icon-play,.big .icon-bolt{fill:currentColor;stroke-width:1.5}.round{flex:none;width:2.7em;border-radius:50%}.round[aria-pressed=false]{color:var(--muted)}.round[aria-expanded=true]{background:var(--accent-tint)}@media(hover:hover){.round:hover{background:var(--line)}.button:enabled:hover{filter:brightness(.96)}}.toggle{flex:none;padding:0 .65em;border-radius:1.4em;background:var(--tint);color:var(--muted)}.toggle[aria-pressed=true]{background:var(--gold);color:var(--on-gold)}.toggle[aria-pressed=true] .icon{fill:#fff3d6}fieldset{margin:0;padding:0;border:0}legend,.field{padding:0 0 .3em;color:var(--muted);font-size:.88em;font-weight:700}.field{display:grid;gap:.3em}.field input{color:var(--text)}.choice div{display:flex;gap:.3em}.choice label{position:relative;flex:auto;padding:.2em .4em;border-radius:.7em;background:var(--tint);font-size:.94em;text-align:center}.choice label:has(:checked){background:var(--accent);color:#fff}.choice input{position:absolute;inset:0;width:100%;height:100%;margin:0;opacity:0;cursor:pointer}.tiles div{flex-wrap:wrap}.tiles label{flex-direction:column;gap:.15em;padding-block:.55em}.tiles .icon{font-size:1.25em}.check{display:flex;align-items:center;gap:.6em;min-height:2em}.check input{width:1.3em;height:1.3em;margin:0 .45em;accent-color:var(--accent)}.picker{display:grid;grid-template-columns:repeat(auto-fill,minmax(4.4em,1fr));gap:.3em}.picker button{display:flex;flex-direction:column;align-items:center;padding:.2em .15em;border-radius:.7em;background:var(--tint)}.picker [aria-pressed=true]{background:color-mix(in srgb,var(--seat) 22%,var(--surface));box-shadow:inset 0 0 0 .12em var(--seat)}.picker .piece{flex:none;width:2.1em;height:2.1em}.picker bdi{display:-webkit-box;overflow:hidden;max-width:100%;margin:auto;font-size:.72em;line-height:1.1;overflow-wrap:anywhere;-webkit-hyphens:auto;hyphens:auto;-webkit-box-orient:vertical;-webkit-line-clamp:2}.players{display:grid;gap:.4em}.player{display:flex;align-items:center;gap:.35em}.player input,.player .name{flex:1;width:0;font-weight:700}.inline{display:flex;flex-wrap:wrap;justify-content:end;gap:.5em}.inline input{flex:1 1 9em}.inline p{width:100%}
`);var G=(o,e)=>o?.ailments.find(t=>t.id===e),Y=(o,e)=>e.flatMap(t=>G(o,t)??[]),F=({players:o,attempt:e})=>o.find(t=>t.seat===e?.seat),Q=({texts:o,state:e},t)=>o.money(t,e.game?.currency??""),Be=(o,e)=>x(o).scoring==="money"?Q(o,e):o.texts.say("pieces",{count:e});var at=(o,{trouble:e,others:t,standIn:i})=>(e==="table_gone"?t:[]).map(n=>w(o.say("trouble.show",{name:n.name}),"play",()=>i(n),"primary")),oo=(o,e,t=e.trouble)=>t&&l`<div class="trouble ${t}" role="alert">
<div>
${T("asleep")}
<h2>${o.say(`trouble.${t}`)}</h2>
${t==="connecting"?"":l`<p>${o.say(`trouble.${t}.hint`)}</p>`}
${at(o,e)}
</div>
</div>`;function io({texts:o,state:e}){let t=e.notices.map(({code:i,ailment:n})=>{let r=G(e.game,n);return o.say(`notice.${i}`,{ailment:r?o.ailment(r):n??""})});return l`<div class="notices" role="status">
${t.filter(Boolean).map(i=>l`<p>${h("warning")}${i}</p>`)}
</div>`}var no=g(`.scoreboard{display:flex;flex-direction:column;gap:.7em;height:100%;padding:1em;overflow:auto}.scoreboard>*{flex:none}.scoreboard>.scores{flex:0 1 auto;grid-auto-rows:max-content;min-height:3em;overflow:auto}header{display:flex;align-items:center;gap:.8em}header>svg{width:3.6em;height:3.2em}header>.portrait{scale:1.25}header div{flex:1}.ring{width:3.2em}.scores [aria-current=false]{background:var(--tint);box-shadow:none}
`);var Ie=g(`.scores{display:grid;gap:.35em}.scores li{display:grid;grid-template-columns:auto 1fr auto;align-items:center;column-gap:.5em;padding:.4em .7em .4em .45em;border-radius:.9em;background:var(--surface);box-shadow:var(--shadow)}.scores [aria-current=true]{background:color-mix(in srgb,var(--seat) 16%,var(--surface));box-shadow:inset 0 0 0 .15em var(--seat)}.scores li:has(.cards) .badge{grid-row:span 2}.score{display:flex;align-items:center;gap:.2em;font-weight:900;white-space:nowrap}.cards{display:flex;flex-wrap:wrap;grid-column:2 / -1;gap:.15em;margin-top:.15em}.cards .piece{width:1.55em;height:1.55em;padding:.08em;border-radius:.3em;background:#ffeeb3}.vitals{--sign: #4be39b;--beat: 1.1s;display:grid;grid-template-columns:1fr auto;align-items:center;gap:.3em .7em;padding:.6em .8em;border:.2em solid #3c5566;border-radius:1em;background:#0d202b;color:var(--sign);font-weight:900}.vitals.weak{--sign: var(--gold);--beat: .8s}.vitals.critical{--sign: #ff8077;--beat: .55s}.vitals operation-countdown{font-size:2em}.pulse{width:100%;height:2.4em;-webkit-mask:linear-gradient(90deg,#0000,#000 40%);mask:linear-gradient(90deg,#0000,#000 40%)}.pulse path{fill:none;stroke:currentColor;stroke-width:2;animation:heartbeat var(--beat) linear 1200}.hearts{display:flex;flex-wrap:wrap;grid-column:1 / -1;align-items:center;gap:.1em;font-size:1.15em}.hearts .icon{display:block;stroke:#6c8494}.hearts .full .icon{fill:#ff5d73;stroke:#ff5d73}.calls h3{margin-bottom:.3em;color:var(--muted);font-size:.88em}.calls li{display:grid;grid-template-columns:auto 1fr auto;align-items:center;gap:.5em;width:100%;height:2.1em;font-size:.92em}.calls .name{display:block;line-height:1.1}.calls .what{color:var(--muted);font-size:.8em;font-weight:400}.calls .piece{font-size:1.25em}.verdict{display:flex;align-items:center;gap:.2em;color:var(--muted);font-weight:700;white-space:nowrap}.success .verdict{color:color-mix(in srgb,#1fae56 68%,var(--text))}.buzz .verdict,.time_up .verdict{color:color-mix(in srgb,#f0443c 72%,var(--text))}@keyframes heartbeat{to{translate:-60px}}
`);function Le(o){let e=o.querySelector('.scores [aria-current="true"]');if(!e)return;let t=e.parentElement,[i,n]=[e.getBoundingClientRect(),t.getBoundingClientRect()];t.scrollTop+=i.top-n.top-(n.height-i.height)/2}function ni(o,e,t){let{texts:i,state:n}=o,r=Y(n.game,e.specialist_cards),a=i.say("specialist_for",{ailments:i.list(r.map(c=>i.ailment(c)))}),s=e.seat===n.attempt?.seat;return l`<li style=${V(e.seat)} aria-current=${s}>
${O(e.seat)} ${q(e.name)}
<span class="score">${t?h("crown"):""}${Be(o,e.score)}</span>
${r.length?l`<span class="cards" role="img" aria-label=${a} title=${a}>
${r.map(_)}
</span>`:""}
</li>`}function Ne(o){let{players:e}=o.state,t=Math.max(1,...e.map(n=>n.score)),i=!x(o).team&&e.length>1;return l`<ul class="scores of-${e.length}" aria-label=${o.texts.say("scores")}>
${e.map(n=>ni(o,n,i&&n.score===t))}
</ul>`}var ri="h14l3-4 3 4h5l3 5 4-20 4 24 3-9h6q4-7 8 0h7",ro=12;function Ge({texts:o,state:{team:e},clock:t}){if(!e)return"";let{buzzes_allowed:i,buzzes_left:n}=e,r=Math.min(n/i,e.remaining/e.time_limit),a=Array.from({length:i>ro?1:i},(s,c)=>l`<span class=${c<n?"full":""}>${h("heart")}</span>`);return l`<section
class="vitals ${r<=.25?"critical":r<=.5?"weak":""}"
aria-label=${o.say("vitals")}
>
<svg class="pulse" viewBox="0 0 600 32" preserveAspectRatio="xMinYMid slice" aria-hidden="true">
<path d="M0 20${ri.repeat(11)}" />
</svg>
<operation-countdown
.remaining=${e.remaining}
.clock=${t}
.running=${e.ends_at!==null}
></operation-countdown>
<div class="hearts" role="img" aria-label=${o.say("buzzes_left",{count:n})}>
${a}${i>ro?n:""}
</div>
</section>`}var ai={success:"check",buzz:"bolt",time_up:"clock",skipped:"skip",retired:"close"};function si(o,e){let{texts:t,state:i}=o,n=G(i.game,e.ailment),r=n?t.ailment(n):"",a=e.fee===null?t.say("got_it"):Q(o,e.fee),s=t.say(`call.${e.type}`,{fee:a});return l`<li class=${e.type}>
${n?_(n):h("tweezers")}
<span>
${e.type==="retired"?"":l`<bdi class="name">${e.player}</bdi>`}
<bdi class="name what" title=${r}>${r}</bdi>
</span>
<span class="verdict">${h(ai[e.type]??"flag")}${s}</span>
</li>`}var Fe=o=>l`<section class="calls">
<h3>${o.texts.say("calls")}</h3>
${o.state.calls.length?l`<ol>
${[...o.state.calls].reverse().map(e=>si(o,e))}
</ol>`:l`<p class="hint">${o.texts.say("calls.none")}</p>`}
</section>`;var De=class{constructor(e){this.G=e}disconnect(){this.G=void 0}reconnect(e){this.G=e}deref(){return this.G}},He=class{constructor(){this.Y=void 0,this.Z=void 0}get(){return this.Y}pause(){this.Y??=new Promise(e=>this.Z=e)}resume(){this.Z?.(),this.Y=this.Z=void 0}};var ao=o=>!Rt(o)&&typeof o.then=="function",so=1073741823,st=class extends Pt{constructor(){super(...arguments),this._$Cwt=so,this._$Cbt=[],this._$CK=new De(this),this._$CX=new He}render(...e){return e.find(t=>!ao(t))??Ze}update(e,t){let i=this._$Cbt,n=i.length;this._$Cbt=t;let r=this._$CK,a=this._$CX;this.isConnected||this.disconnected();for(let s=0;s<t.length&&!(s>this._$Cwt);s++){let c=t[s];if(!ao(c))return this._$Cwt=s,c;s<n&&c===i[s]||(this._$Cwt=so,n=0,Promise.resolve(c).then(async d=>{for(;a.get();)await a.get();let m=r.deref();if(m!==void 0){let p=m._$Cbt.indexOf(c);p>-1&&p<m._$Cwt&&(m._$Cwt=p,m.setValue(d))}}))}return Ze}disconnected(){this._$CK.disconnect(),this._$CX.pause()}reconnected(){this._$CK.reconnect(this),this._$CX.resume()}},lo=Mt(st);var li=({texts:o})=>l`<div class="inline">
<p role="alert">${o.say("error.not_loaded")}</p>
${w(o.say("reload"),"rematch",()=>location.reload(),"primary")}
</div>`;function ce(o){let e,t=n=>l`<style>
${e.styles}
</style>
${e.view(n)}`,i=async n=>(e=await o().catch(()=>{}),e?t(n):li(n));return n=>lo(e?t(n):i(n))}var lt=16,ci=160;function mi(o,e){let t=Math.max(1,Math.min(...e)),i=Math.max(4,Math.max(...e)/t);for(let r=1;r<lt;r*=2)i=Math.sqrt(i);let n=0;for(let r=t*Math.sqrt(i);n<lt&&o>r;r*=i)n++;return n/lt}var ct=({players:o,attempt:e},t)=>({fee:e?.ailment&&e.fee||t.fee,width:o.find(i=>i.seat===e?.seat)?.width??100,twist:!!e?.twist});function co(o,e,t=o.game.ailments.map(({fee:i})=>i)){let[i,{practice:n}]=[o.game,o.attempt],{fee:r,width:a,twist:s}=ct(o,e);return{seed:_t(`${i.course_seed??i.id} ${e.id} ${r}`),kind:e.kind,level:n?0:mi(r,t),width:n?Math.max(a,ci):a,twist:s,practice:n}}var mt=ce(()=>import("./define-ZZ5IGZEW.js"));function mo(o,e,{mood:t,watching:i,run:n}){let{texts:r,state:a,info:s,send:c}=o,[d,m]=[a.game,a.attempt],$=(s.editions.find(({id:u})=>u===d.edition)??d).ailments.map(({fee:u})=>u),P=async u=>!!await c(u==="touch"?Me(o,e):K(o,"succeed",e));return $e(`${m.number} ${e.id}`,l`${mt(o)}<operation-tweezers
.plan=${co(a,e,$)}
.ailment=${e}
.mood=${t}
.label=${r.say("tweezers",{ailment:r.ailment(e)})}
.forgiving=${m.forgiven_left>0}
.report=${i||n?void 0:P}
.run=${n}
></operation-tweezers>`)}function di(o){let{texts:e,state:t}=o;if(t.paused!=="conferring"){if(t.paused)return y(o,e.say("resume"),"play",v(t,"resume"),{look:"big primary"});if(t.phase==="ready")return y(o,e.say("begin"),"play",N(t,"begin"),{look:"big seat"});if(!(t.phase!=="setup"&&t.phase!=="replace"))return y(o,e.say("pieces_in"),"check",N(t,"pieces_in"),{look:"big"})}}function pi(o){let{texts:e,state:t,target:i}=o,{game:n,attempt:r,phase:a,paused:s}=t;if(n?.played_on!=="toy"||!r||s)return[];let c=a==="ready"&&r.by_hand&&r.touch_by_hand;if(!c&&a!=="operating"&&a!=="settling")return[];let d=p=>({look:`big ${c?`early-${p}`:p}`,wary:c}),m={...Me(o,i),forgiven_left:r.forgiven_left};return[r.by_hand&&y(o,e.say("got_it"),"check",K(o,"succeed",i),d("good")),r.touch_by_hand&&y(o,e.say("buzz"),"bolt",m,d("bad"))].filter(Boolean)}function po(o){let[e,t]=[di(o),pi(o)];return l`${C(o,i=>i!=="undo"&&i!=="pause")}
${e?l`<div class="actions">${e}</div>`:""}
${t.length?l`<div class="actions">${t}</div>`:""}`}function fi({texts:o,state:e,target:t},i){return i?l`<div class="picker" role="group" aria-label=${o.say("choose_piece")}>
${Y(e.game,e.remaining).map(n=>ze(o,n,n.id===t?.id,i))}
</div>`:""}function ui({state:o,records:e,target:t}){let{game:i}=o,r=(i.guest?void 0:we(e,F(o)?.name??""))?.ailments.find(({id:d})=>d===t?.id);if(i.played_on!=="screen")return r?.best_times[i.played_on];let{fee:a,width:s,twist:c}=(t&&ct(o,t))??{};return r?.course_times.find(d=>d.fee===a&&d.width===s&&d.twist===c)?.seconds}function hi(o){let{texts:e,state:t,target:i}=o,{attempt:n}=t,{buzz_seconds:r}=x(o),a=ui(o),s=n?.practice?e.say("practice"):n?.forgiven_left&&e.say("forgiven_left",{count:n.forgiven_left});return l`<div class="facts">
${i&&x(o).scoring==="money"?l`<span class="fee">${Q(o,n?.ailment&&n.fee||i.fee)}</span>`:""}
${s?l`<span class="fact">${h("shield")}${s}</span>`:""}
${r?l`<span class="fact">${h("clock")}${e.say("buzz_costs",{count:r})}</span>`:""}
${a?l`<span class="fact best"
>${h("clock")}${e.say("best_time",{time:e.seconds(a)})}</span
>`:""}
</div>`}function fo(o,e){let{texts:t,state:i,target:n}=o,r=F(i);if(!r||i.phase==="setup"||i.phase==="replace")return l`<section class="turn">
<header>
${h("tweezers")}
<h2>${t.say(i.phase==="setup"?"setup.title":"replace.title")}</h2>
</header>
<div class="needed">${Y(i.game,i.missing).map(_)}</div>
</section>`;let{role:a}=i.attempt;return l`<section class="turn ${a}">
<header>
${O(r.seat)}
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
${hi(o)}
</div>
</div>
${fi(o,e)}
</section>`}function gi({handover:o,game:e,players:t}){return o?.waits_for==="tweezers"?"prompt.tweezers":o?.reason==="nobody_playing"||o?.reason==="piece_back"?`prompt.${o.reason}`:o?.waits_for==="begin"?"prompt.manual":e?.played_on==="screen"||t.length===1?"prompt.get_ready":"prompt.pass"}function bi({game:o,attempt:e},t){return e?.practice?"prompt.practice":o?.played_on==="screen"?`prompt.screen.${t?.kind??"remove"}`:e?.by_hand||e?.touch_by_hand?"prompt.by_hand":"prompt.operating"}function dt({texts:o,state:e,target:t}){let{phase:i,paused:n,game:r,missing:a}=e;if(n)return o.say(`prompt.paused.${n}`)||o.say("prompt.paused.referee");if(i==="ready")return o.say(gi(e),{name:F(e)?.name??""});if(i==="operating")return o.say(bi(e,t));if(i==="settling")return o.say("prompt.settling");let s=o.list(Y(r,a).map(d=>o.ailment(d))),c=a.length;return o.say(c>3?"prompt.missing_many":"prompt.missing",{count:c,ailments:s})}function pt({texts:o,state:e,clock:t}){let{timer:i,handover:n,game:r,paused:a}=e,s=n?.waits_for==="countdown"&&!a?n.remaining:null;return s===null&&!i?"":l`<operation-countdown
class="ring"
aria-label=${o.say(s===null?"time_left":"starts_in")}
.remaining=${s??i.remaining}
.total=${s===null?i.limit:Math.max(s,r?.handover??0,1)}
.clock=${t}
.running=${s!==null||i.ends_at!==null}
.gentle=${s!==null}
></operation-countdown>`}var uo=o=>l`<section class="prompt">
${pt(o)}
<p>${dt(o)}</p>
</section>`;function ho({paused:o,phase:e},t){return o?"asleep":t?.mood??(e==="operating"||e==="settling"?"worried":"calm")}function yi(o,e){let{texts:t,state:i,target:n}=o,{game:r,phase:a,paused:s,remaining:c,missing:d}=i;return r.played_on==="screen"&&a==="operating"&&!s&&n?mo(o,n,{mood:ho(i,e.moment)}):ae({mood:ho(i,e.moment),label:t.say("patient",{count:R(i)}),ailments:r.ailments,present:a==="settling"?c.filter(m=>m!==n?.id):c,target:d.length||s||a==="settling"?null:n?.id,missing:d})}function ft(o,{text:e,event:t}){let i=e==="moment.success"&&x(o).scoring!=="money",n={name:t.player??"",fee:Q(o,t.fee??0)};return o.texts.say(i?"moment.got_it":e,n)}var vi={good:"check",bad:"bolt",mild:"shield"},wi=(o,e)=>e&&l`<div class="callout ${e.tone}">
${h(e.event.type==="time_up"?"clock":vi[e.tone])}
<span>${ft(o,e)}</span>
</div>`,ut=o=>y(o,o.texts.say("undo"),"undo",Zt(o.state),{enabled:o.state.can_undo});function go(o,e){let{texts:t,state:i,open:n}=o,r=i.game.ailments.length-i.game.retired.length,a=i.missing.length?void 0:i.attempt?.seat;return l`<div class="play" style=${a?V(a):""}>
<div class="column">
${fo(o,e.choose)}${uo(o)}${po(o)}${i.game.played_on==="screen"?mt(o):""}
</div>
<div class="stage ${e.moment?.tone??""}">${yi(o,e)}${wi(o,e.moment)}</div>
<div class="column">
${Ge(o)}${Ne(o)}
<label class="progress">
${t.say("operations_left",{count:R(i)})}
<progress max=${r} value=${r-R(i)}></progress>
</label>
${Fe(o)} ${C(o,s=>s==="undo"||s==="pause")}
<div class="referee">
${ut(o)}
${y(o,t.say("pause"),"pause",v(i,"pause"),{enabled:!i.paused})}
${w(t.say("referee"),"whistle",()=>n("referee"))}
</div>
</div>
</div>`}var xi=Array.from({length:44},(o,e)=>`left:${e*37%100}%;--hue:${e*47};--fall:${3+e*7%5/2}s;--wait:${e*13%22/7}s`),bo=o=>o.game.ailments.length-R(o)-o.game.retired.length,me=o=>bo(o)&&!(o.team&&R(o))?o.players.filter(({seat:e})=>o.winners.includes(e)):[],ht=o=>me(o).length?"happy":o.team?.outcome==="lost"?"dizzy":"calm";function de({texts:o,state:e}){let{team:t,players:i}=e,n=me(e).map(({name:r})=>r);if(t?.outcome==="lost")return o.say("finale.lost");if(!n.length)return o.say("finale.over");if(t)return o.say("finale.won");if(i.length===1){let r=R(e)&&e.ending!=="time_up";return o.say(r?"finale.over":"finale.solo",{name:n[0]})}return o.say("finale.winners",{count:n.length,names:o.list(n)})}function $i(o){let{state:e,records:t}=o,{mode:i,played_on:n,edition:r,ailments:a,retired:s,course_seed:c}=e.game;if(!x(o).solo||R(e)||e.game.guest)return;let d=a.map(({id:p})=>p).filter(p=>!s.includes(p)),m=n==="screen"&&c!==null?e.players[0].width:null;return we(t,e.players[0].name)?.solo_bests.find(p=>p.mode===i&&p.played_on===n&&p.edition===r&&p.width===m&&[...p.ailments].sort().join()===d.sort().join())}function ki(o){let{texts:e,state:t}=o,{team:i}=t;if(i?.outcome==="lost")return e.say(i.buzzes_left?"finale.no_time":"finale.no_buzzes");if(i&&me(t).length)return e.say("buzzes_left",{count:i.buzzes_left});let n=$i(o),r=e.say("finale.cured",{count:bo(t)});return n?`${r} \xB7 ${e.say("best_time",{time:e.seconds(n.seconds)})}`:r}function _i(o,e){let{players:t,team:i}=o.state,n=me(o.state),r=Math.max(1,...t.map(({score:d})=>d)),a=1+t.filter(({score:d})=>d>e.score).length,s=n.includes(e),c=i||!n.length?h("heart"):t.length>1?a:h("star");return l`<li
class=${s?"winner":""}
style="${V(e.seat)};--share:${i?.6:e.score/r}"
>
${s?h("crown"):""}${O(e.seat)} ${q(e.name)}
<div class="block"><b>${c}</b>${Be(o,e.score)}</div>
</li>`}function yo(o,e){let{texts:t,state:i}=o,n=me(i).length>0,r=de(o),a=[...i.players].sort((s,c)=>i.team?0:c.score-s.score);return l`<div class="finale">
<div class="stage ${n?"cheering":""}">
${ae({mood:ht(i),label:t.say("patient",{count:R(i)}),ailments:i.game.ailments,present:R(i)?i.remaining:[],mended:s=>!i.game.retired.includes(s)})}
</div>
<section class="result">
<h2 class=${r.length>32?"long":""}>${r}</h2>
<p>${ki(o)}</p>
<ol class="podium of-${a.length}" aria-label=${t.say("scores")}>
${a.map(s=>_i(o,s))}
</ol>
${C(o)}
<div class="again">
${y(o,t.say("rematch"),"rematch",v(i,"rematch"),{look:"big primary",wary:!0})}
${w(t.say("new_game"),"plus",e)}${ut(o)}
</div>
</section>
${n?l`<div class="confetti" aria-hidden="true">
${xi.map(s=>l`<i style=${s}></i>`)}
</div>`:""}
</div>`}var pe=class extends W{render(){let{texts:e}=this,{table:t,trouble:i,clock:n}=this.feed,r=t?.link==="protocol_mismatch"?null:t?.state,a=r&&t?.info&&{texts:e,state:r,info:t.info,clock:n};return l`<div class="scoreboard" lang=${e.language} style=${V(r?.attempt?.seat??1)}>
<header>
${i?this.line(T("asleep"),e.say(`trouble.${i}`)):this.summary(a)}
${a?.state.game?pt(a):""}
</header>
${at(e,this.feed)}${a?.state.game?[Ge(a),Ne(a)]:""}
</div>`}updated(){Le(this.renderRoot)}line(e,t,i=this.feed.table?.name){return l`${e}
<div role="status">
<h2>${t}</h2>
<p class="hint">${i}</p>
</div>`}summary(e){let{texts:t,state:i}=e;if(!i.game)return this.line(T("calm"),t.say("no_game"));if(i.phase==="finished")return this.line(T(ht(i)),de(e));if(i.paused)return this.line(T("asleep"),t.say("paused"));let n=F(i);if(!n||i.phase==="setup")return this.line(T("calm"),t.say("setup.title"));let r=G(i.game,i.attempt.ailment);return this.line(r?_(r):T("worried"),`${t.say(`role.${i.attempt.role}`)} ${n.name}`,r?t.ailment(r):t.say("operations_left",{count:R(i)}))}};pe.styles=[Pe,ke,Ae,Ie,no];var gt=o=>x(o).free_choice&&!!o.state.attempt?.by_hand,Ue=class{constructor(e){this.commands=e}target(e){let{game:t,attempt:i,remaining:n,calls:r}=e.state;if(i?.ailment||!gt(e))return G(t,i?.ailment);if(x(e).scoring!=="money"&&t.played_on!=="screen")return;let a=[this.untold,r.at(-1)?.ailment,n[0]];return G(t,a.find(s=>s&&n.includes(s)))}async choose({state:e,info:t},i){I(t,"choose")?await this.commands.send(N(e,"choose",{ailment:i})):this.untold=i}confirm(e){let{state:t,info:i}=e,n=this.target(e);if(t.phase!=="operating"||t.paused||t.attempt?.ailment||!n)return;let r=`${t.game.id} ${t.attempt.number}`;r===this.toldFor||!I(i,"choose")||(this.toldFor=r,this.commands.mention(N(t,"choose",{ailment:n.id})))}};var Si={buzz:{tune:"buzz",callout:{text:"moment.buzz",mood:"ouch",tone:"bad"}},touch_forgiven:{tune:"oops",callout:{text:"moment.forgiven",mood:"worried",tone:"mild"}},time_up:{tune:"sigh",callout:{text:"moment.time_up",mood:"dizzy",tone:"bad"}},success:{tune:"cheer",callout:{text:"moment.success",mood:"happy",tone:"good"}},run_restarted:{callout:{text:"moment.restart",mood:"ouch",tone:"bad"}},attempt_started:{tune:"go"},time_warning:{tune:"tick"}},Ci=2200,Ti=6e3,vo=400,Ve=class{constructor(e){this.host=e;this.changedAt=-1/0}react(e){let{tune:t,callout:i}=Si[e.type]??{},n=performance.now()-this.changedAt<vo;t&&!(t==="go"&&n)&&!Wt(e)&&tt(t),i&&this.show({...i,event:e}),e.type==="game_over"&&tt(e.winners?.length?"fanfare":"sigh"),e.type==="personal_best"&&this.celebrate(e),["undone","game_started","game_aborted"].includes(e.type)&&(this.show(void 0),this.celebrate(void 0))}show(e){clearTimeout(this.momentTimer);let t=this.changedAt+vo-performance.now();if(t>0){this.momentTimer=setTimeout(()=>this.show(e),t);return}(e??this.moment)&&(this.changedAt=performance.now()),this.moment=e,e&&(this.momentTimer=setTimeout(()=>this.show(void 0),Ci)),this.host.requestUpdate()}celebrate(e){clearTimeout(this.bestTimer),this.personalBest=e,e&&(this.bestTimer=setTimeout(()=>this.celebrate(void 0),Ti)),this.host.requestUpdate()}};var ee;function wo({id:o,text:e,language:t},i){if(o===ee?.id)return;if(!ne()||!window.speechSynthesis)return i();let n=new SpeechSynthesisUtterance(e);n.lang=t,n.onend=n.onerror=i,ee&&qe(ee.id),ee={id:o,utterance:n},speechSynthesis.speak(n)}function qe(o=ee?.id){ee&&o===ee.id&&speechSynthesis.cancel()}var je=class{constructor(e,t){this.host=e;this.feed=t;this.hasPlayed=!1;this.unanswered=new Set;this.dismissals=0;this.shown={};this.send=async e=>{let t=JSON.stringify(e);if(this.unanswered.has(t))return;this.unanswered.add(t),this.hasPlayed||="game"in e,this.dismiss();let{dismissals:i}=this;try{return await this.request(e)}catch(n){let{code:r,message:a}=n??{},s=typeof r=="string"?{order:e,code:r,message:a}:{order:e};i===this.dismissals&&(this.refusal=s),this.host.requestUpdate();return}finally{this.unanswered.delete(t)}};this.mention=e=>this.request(e).catch(()=>{});this.dismiss=()=>{this.dismissals++,this.refusal&&this.host.requestUpdate(),this.refusal=void 0}}enter(e){e!==this.shown.scene&&this.refusal===this.shown.refusal&&(this.refusal=void 0),this.shown={scene:e,refusal:this.refusal}}request({action:e,...t}){let{language:i}=this.host;return this.feed.request("operation/card/command",{action:e,arguments:t,language:i})}};function xo({texts:o,feed:e,room:t,menuFor:i,open:n,flipSound:r}){let a=s=>{let c=t[s],d=()=>e.request("operation/room/set",{[s]:!c}).catch(()=>{});return!e.trouble&&typeof c=="boolean"?S(o.say(s),s,d,c):""};return l`<header class="bar">
${i?S(o.say("menu"),"menu",()=>Se(i,"hass-toggle-menu")):T("calm")}
<h1><slot name="title">${e.table?.name??"Operation"}</slot></h1>
${a("lights")}${a("voice")}
${S(o.say("sound"),"sound",r,ne())}
${e.trouble?"":[S(o.say("dialog.fame"),"trophy",()=>n("fame")),S(o.say("dialog.help"),"help",()=>n("help"))]}
</header>`}function zi({texts:o,state:e,target:t}){let i=F(e);return i?l`<p class="subject">
${O(i.seat)}${q(i.name)}
${t?l`${_(t)}<span>${o.ailment(t)}</span>`:""}
</p>`:""}function $o(o,e){let{texts:t,state:i,open:n}=o,r=i.attempt?.number!==e.screen.state.attempt?.number,a=r?e.screen:o,{solo:s,scoring:c}=x(o),d=!r&&!!i.attempt&&i.phase!=="setup"&&!Ot(i),m={enabled:d,closes:!0};return l`${zi(a)}${r?l`<p class="hint" role="status">${t.say("referee.over")}</p>`:""}
<div class="menu">
${y(o,t.say("referee.succeed"),"check",K(a,"succeed",a.target),{...m,look:"good",enabled:d&&(!!a.target||c!=="money")})}
${y(o,t.say("referee.fail"),"bolt",K(a,"fail",a.target),{...m,look:"bad"})}
${s?"":[y(o,t.say("referee.skip"),"skip",N(a.state,"skip"),m),w(t.say("dialog.players"),"people",()=>n("players"))]}
${w(t.say("dialog.retire"),"help",()=>n("retire"))}
${w(t.say("referee.end"),"flag",()=>n("end"))}
</div>
${C(o)}${Fe(o)}`}function ko(o){let{texts:e,state:t}=o;return l`<p>${e.say("retire.hint")}</p>
<div class="menu pieces">
${Y(t.game,t.remaining).map(i=>y(o,e.ailment(i),_(i),v(t,"retire",{ailment:i.id}),{closes:!0}))}
</div>
${C(o)}`}function _o(o){let{texts:e,state:t,open:i}=o;return l`<div class="menu single">
${w(e.say("end.cancel"),"play",()=>i(),"primary")}
${y(o,e.say(`end.finish.${x(o).scoring}`),"trophy",v(t,"finish"))}
${y(o,e.say("end.abort"),"close",v(t,"abort"))}
</div>
${C(o)}`}var bt=({phase:o})=>["setup","ready","replace"].includes(o),So=({texts:o,state:e})=>bt(e)?"":l`<p class="hint">${o.say("players.wait")}</p>`;function Co(o){let{texts:e,state:t,send:i,open:n,dismiss:r}=o,a=({seat:c,name:d,...m})=>l`<li class="player">
${O(c)}${q(d)}
${ye(e.say("little_one"),"little",xe(m),d,p=>i(v(t,"set_player",{player:{name:d,little_one:p}})))}
${t.players.length>1?S(e.say("players.leave",{name:d}),"close",()=>n("leave",d)):""}
</li>`,s=async c=>{c.preventDefault();let d=c.target,m=d.querySelector("input").value.trim();await i(v(t,"join",{player:{name:m}}))&&d.reset()};return l`${So(o)}
<ul class="players">
${Kt(t.players,({name:c})=>c,a)}
</ul>
${t.players.length<6?l`<form class="inline" @submit=${s} @input=${r}>
<input required aria-label=${e.say("players.new")} placeholder=${e.say("players.new")} />
<button class="button primary" ?disabled=${!bt(t)}>
${h("plus")}${e.say("players.join")}
</button>
</form>`:""}
${C(o)}`}function To(o,{about:e=""}){let{texts:t,state:i,send:n,open:r}=o,a=()=>r("players"),s=async()=>await n(v(i,"leave",{name:e}))&&a();return l`<p>${t.say("leave.ask",{name:e})}</p>
${So(o)}
<div class="menu">
${w(t.say("leave.stay",{name:e}),"play",a,"primary")}
${w(t.say("players.leave",{name:e}),"close",s,"",bt(i))}
</div>
${C(o)}`}var We={help:{view:({texts:o})=>Re(o)},fame:{view:ce(()=>import("./fame-6CE6J53V.js")),wide:!0},editions:{view:ce(()=>import("./editions-DHSAQGL6.js")),wide:!0},referee:{view:$o,inGame:!0},retire:{view:ko,inGame:!0},end:{view:_o,inGame:!0},leave:{view:To,inGame:!0},players:{view:Co,inGame:!0}};var Mi=1e3,Ke=class{constructor(e,t,i,n){this.feed=t;this.commands=i;this.dialog=n;this.shown=!1;this.covered=!1;this.tell=()=>{let{shown:e,covered:t}=this.now(),i=this.feed.table?.state;i&&(t||this.covered)&&this.commands.mention(v(i,"confer",t?{}:{seconds:0})),e&&this.commands.mention({action:"present"}),this.shown=e,this.covered=t};e.addController(this)}hostConnected(){this.repeater=setInterval(this.tell,Mi)}hostDisconnected(){clearInterval(this.repeater),clearTimeout(this.deadline)}hostUpdated(){let{shown:e,covered:t}=this.now();(e!==this.shown||t!==this.covered)&&this.tell(),clearTimeout(this.deadline);let{timer:i,team:n}=this.feed.table?.state??{},r=[i,n].flatMap(s=>s?.ends_at?s.remaining:[]),a=this.feed.clock.since+Math.min(...r)*1e3-performance.now();e&&r.length&&a>0&&(this.deadline=setTimeout(this.tell,a))}now(){let{state:e,info:t}=this.feed.table??{};if(!e||!t||this.feed.trouble||document.hidden||!ie(e))return{shown:!1,covered:!1};let i=this.dialog(),n=!!(i&&(i.inGame||this.commands.hasPlayed))&&I(t,"confer");return{shown:e.game.played_on==="screen"&&(n||!i)&&I(t,"present"),covered:n}}};var zo=g(`.finale{position:relative;display:grid;grid-template:minmax(6em,1fr) auto / minmax(0,1fr);gap:1em;height:100%;padding:.3em 1em 1em;overflow:hidden auto}.cheering .patient{animation:hop .7s ease-in-out 6}.result{z-index:1;display:flex;flex-direction:column;justify-content:safe center;gap:.5em;text-align:center}.result h2{font-size:2.2em;line-height:1.05;text-wrap:balance;animation:pop .5s ease-out}.result h2.long{font-size:1.4em}.result>p{color:var(--muted);font-size:1.1em;font-weight:700}.podium{display:flex;align-items:end;justify-content:center;gap:.4em;margin:.4em 0 .8em;border-bottom:.25em solid var(--line);--rise: 3em}.podium:is(.of-5,.of-6){font-size:.78em}.podium li{display:grid;flex:0 1 8em;grid-template-columns:minmax(0,1fr);justify-items:center;gap:.15em}.podium .name{max-width:100%}.podium .icon-crown{margin-bottom:-.4em;font-size:1.9em;rotate:-8deg;z-index:1}.podium .winner .badge{font-size:1.4em}.block{width:100%;height:calc(3.8em + var(--share) * var(--rise));padding-top:.3em;border-radius:.8em .8em 0 0;background:var(--seat);box-shadow:inset 0 .25em #ffffff40;color:#fff;font-weight:700;overflow-wrap:normal;transform-origin:bottom;animation:rise .7s ease-out}.block b{display:block;font-size:1.7em}.again{display:grid;grid-template-columns:1fr 1fr;gap:.6em;width:min(100%,26em);margin-inline:auto}.again .big{grid-column:span 2}.confetti{position:absolute;inset:0;overflow:hidden;pointer-events:none}.confetti i{position:absolute;top:-1.5em;width:.6em;height:1em;border-radius:.15em;background:hsl(var(--hue) 90% 60%);animation:fall var(--fall) var(--wait) linear 3}.confetti i:nth-child(3n){height:.6em;border-radius:50%}@container theatre (aspect-ratio >= .9) and (width >= 600px){.finale{grid-template:minmax(0,1fr) / minmax(0,1fr) minmax(0,1.5fr);max-width:70em;margin:auto;gap:2em}}@container theatre (aspect-ratio >= .9) and (width >= 600px) and (height >= 520px){.result h2{font-size:3.6em}.result h2.long{font-size:2.2em}.podium{--rise: 6em;font-size:1.25em}.podium:is(.of-5,.of-6){font-size:1.05em}}@container theatre (height < 440px){.result{font-size:.85em}.podium{--rise: 1.2em;margin:0}}@keyframes hop{50%{rotate:2.5deg;scale:.96}}@keyframes rise{0%{scale:1 0}}@keyframes fall{to{translate:3em 105cqh;rotate:620deg}}
`);var Mo=g(`.steps li{display:flex;align-items:center;gap:.9em;padding:.45em 0}.steps svg{width:5em;height:3.3em}.steps .icon{fill:var(--gold);stroke:#b97d00;stroke-width:1.2}
`);var Ro=g(`operation-lobby{display:grid;grid-template:minmax(0,1fr) auto / minmax(0,1fr);height:100%}.form .stage{display:none}.form{display:grid;align-content:start;gap:.8em;padding:.3em .8em .8em;overflow:auto}.panel{display:flex;flex-direction:column;gap:.65em;padding:.9em;border-radius:1.2em;background:var(--surface);box-shadow:var(--shadow)}.who{container-type:inline-size}.who .round{width:2.3em;min-height:2.3em}.who .player{gap:.25em}.who .hint{display:flex;gap:.5em}.spare,.spare>div{display:none}@container (height < 15em){.spare li:nth-child(n+3){display:none}}@container (height >= 9em){.spare>div{display:block;padding:.7em .8em .4em;border-radius:.9em;background:var(--tint);font-size:.82em}.spare .steps li{gap:.5em;padding:.25em 0}.spare .steps svg{width:3.6em;height:2.5em}}.arrange{display:flex;flex:none;justify-content:end;width:4.6em;color:var(--muted)}@container (width < 28em){.who .toggle{flex-direction:column;gap:0;padding:0 .4em;border-radius:.7em}.who .toggle span{font-size:.72em;line-height:1}.who .round{width:2em}.arrange{width:4em}}.fair-play{display:grid;gap:.6em;margin:.5em 0;padding:.7em;border:1px solid var(--line);border-radius:.9em}.chips{display:flex;flex:none;flex-wrap:wrap;gap:.35em;font-size:.92em}.chips .quiet{max-width:11em;background:var(--accent-tint);box-shadow:none}.chips span{overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.who header .button{flex:0 1 auto;min-width:min-content;font-size:.92em}.panel header{display:flex;align-items:center;justify-content:space-between;gap:.6em}.box h2{flex:none}.box select{margin-left:auto;font-size:.92em}.box [aria-pressed=false] .piece{opacity:.35;filter:grayscale(1)}operation-lobby footer{display:flex;flex-wrap:wrap;gap:0 .6em;padding:.6em .8em .8em}operation-lobby footer p{width:100%;color:color-mix(in srgb,#f0443c 72%,var(--text));font-weight:700;line-height:1.8;text-align:center}operation-lobby footer .refusal{margin-bottom:.5em;color:#fff;line-height:1.25}operation-lobby footer .button{flex:auto;padding-inline:.5em}operation-lobby footer .primary{flex-grow:3}@container theatre (aspect-ratio >= .9) and (width >= 600px){operation-lobby{grid-template:minmax(9em,auto) minmax(9em,auto) min-content / minmax(0,1fr) minmax(0,1.5fr);gap:.8em;max-width:84em;margin:auto;padding:.3em 1em 1em}.form{display:contents}.form>.column{display:flex;flex-direction:column;grid-area:1 / 1 / -1;gap:.8em}.form .stage{display:block;flex:1}.panel{min-height:0;overflow:auto}.box{max-height:max(45%,12em)}.box .picker{gap:.2em}.spare{display:grid;flex:1;align-content:end;container-type:size}.rules{justify-content:space-between}.rules .tiles{display:flex;flex:1 0 auto;flex-direction:column}.rules .tiles div{flex:1}operation-lobby footer{grid-column:2 / -1;padding:0}}@container theatre (aspect-ratio >= .9) and (600px <= width < 740px){operation-lobby{grid-template:minmax(0,1fr) auto / minmax(0,1fr);gap:.5em;padding:0 .2em .7em}.form{display:grid;grid-template:max-content 1fr / 1fr 1fr;align-items:start}.form .panel{max-height:none;min-height:auto;overflow:visible}.form>.rules{grid-area:1 / 2 / span 2}.form>.column{grid-area:2 / 1}operation-lobby footer{grid-column:1;padding-inline:.8em}.form .stage,.who .spare{display:none}}@container theatre (aspect-ratio >= .9) and (width >= 740px){.who header{position:sticky;top:-.5em;z-index:1;background:var(--surface);box-shadow:0 -.5em var(--surface)}operation-lobby{grid-template:minmax(0,1fr) auto / minmax(0,.9fr) minmax(0,1.15fr) minmax(0,1.05fr)}}@container theatre (aspect-ratio >= .9) and (width >= 740px) and (height >= 590px){.tiles .icon{font-size:1.5em}.tiles div{display:grid;grid-template-columns:1fr 1fr}.tiles label:last-child:nth-child(odd){grid-column:span 2}.rules .tiles:has(label:nth-child(3)) label{flex-direction:row;gap:.4em}}
`);var Eo=g(`.play{display:flex;flex-direction:column;gap:.5em;height:100%;padding:.2em .8em .7em;overflow:hidden auto}.play>.stage{flex:1;min-height:13em;transition:border-color .3s,box-shadow .3s}.stage.bad{border-color:#f0443c;box-shadow:0 0 1.2em #ff3b30b3}.stage.good{border-color:#2fbf68}.callout{position:absolute;inset:auto 0 3%;display:flex;align-items:center;gap:.4em;width:fit-content;max-width:94%;margin:auto;padding:.45em .9em;border:.14em solid #fff;border-radius:1.2em;background:var(--good);box-shadow:0 .2em .8em #0006;color:#fff;font-size:1.45em;font-weight:900;overflow-wrap:break-word;rotate:-2deg;pointer-events:none;animation:pop .3s ease-out}operation-tweezers+.callout{inset:1% 0 auto;font-size:1.15em}.callout.bad{background:var(--bad)}.callout.mild{background:var(--gold);color:var(--on-gold)}.referee{display:flex;gap:.4em}.referee .button{flex:auto;padding-inline:.3em;font-size:.92em}.progress{display:grid;gap:.3em;margin-top:.3em;color:var(--muted);font-size:.88em;font-weight:700}progress{width:100%;height:.6em;overflow:hidden;border:0;border-radius:1em;background:var(--line);appearance:none}::-webkit-progress-bar{background:none}::-webkit-progress-value{background:#2bb3a6}::-moz-progress-bar{background:#2bb3a6}@container theatre (aspect-ratio < .9) or (width < 600px){.play>.column{display:contents}.play>.column>*{flex:none}.play .calls,.progress,.fact.best{display:none}.play .vitals,.play .scores{order:-1}.play .prompt,.play .refusal,.actions,.referee{order:1}.play .scores{grid-template-columns:repeat(2,1fr);font-size:.88em}.play .of-1{grid-template-columns:1fr}.play .scores:is(.of-3,.of-5,.of-6){grid-template-columns:repeat(3,1fr);font-size:.8em}.play .scores li{column-gap:.3em;padding:.3em .4em}.play .scores .name{font-size:1em;white-space:nowrap}.play .scores .badge{font-size:.8em}.play .cards{font-size:.85em}.play :is(.of-3,.of-5,.of-6) li{grid-template-columns:auto 1fr}.play :is(.of-3,.of-5,.of-6) li .badge{grid-row:span 2}.play :is(.of-3,.of-5,.of-6) .cards{grid-column:1 / -1}.play .vitals{grid-template-columns:1fr auto auto;padding-block:.2em;font-size:.8em}.play .hearts{grid-column:auto}}@container theatre (aspect-ratio >= .9) and (width >= 600px){.play{display:grid;grid-template:minmax(0,1fr) / minmax(15em,1fr) minmax(0,1.55fr) minmax(13.5em,.9fr);gap:.9em;max-width:84em;margin:auto;padding:.3em 1em 1em}.play>.column{display:flex;flex-direction:column;gap:.6em}.play .scores{flex:0 1 auto;margin:-.4em;padding:.4em;overflow:auto}.play .calls{display:flex;flex:1 1 0;flex-direction:column;overflow:hidden;container-type:size}.play .calls ol{display:flex;flex:1;flex-flow:column wrap;min-height:0}.referee{margin-top:auto}.referee .button{flex-direction:column;gap:.1em;padding-block:.6em;font-size:.85em}}@container theatre (.9 <= aspect-ratio < 1.2) and (width >= 600px){.play{grid-template:auto minmax(0,1fr) / minmax(17em,1fr) 1.6fr;font-size:1.1em}.play>.stage{grid-area:1 / 2 / span 2}.play>.column:first-child{min-height:17.5em}.turn{flex:1 1 auto}.operation{margin-block:auto}.play .scores:is(.of-5,.of-6){font-size:.85em}.referee .button{flex-direction:row;gap:.4em}}@container (height < 3.6em){.play .calls>*{visibility:hidden}}@media(max-height:440px){.play .scores li{padding-block:.15em}.play .scores .badge{font-size:.85em}.play .scores:is(.of-5,.of-6) li .badge{grid-row:auto}.play .scores:is(.of-5,.of-6) .cards,.play .fact.best{display:none}.play .turn header,.play .operation{padding-block:.15em}.play .plate{width:3em}.play .about h3{font-size:1.05em}}
`);var Oo=g(`.turn{display:flex;flex-direction:column;overflow:hidden;border-radius:1.2em;background:var(--surface);box-shadow:var(--shadow)}.turn.specialist{box-shadow:0 0 0 .25em var(--gold),var(--shadow)}.turn header{display:flex;flex:none;align-items:center;gap:.6em;padding:.4em .8em;background:var(--seat);color:#fff}.turn header .badge{width:2.8em;height:2.8em;fill:#fff}.turn header .badge path{fill:var(--seat);stroke:var(--seat)}.turn h2{font-size:1.5em;line-height:1.1}.turn h2.long{font-size:1em}.turn small{display:block;font-size:.85em;font-weight:700}.turn small .icon{margin:-.2em .2em 0 0;fill:var(--gold);stroke:none}.operation{display:flex;align-items:center;gap:.8em;min-height:0;padding:.5em .8em;overflow:hidden}.plate{flex:none;width:4.6em;aspect-ratio:1;border-radius:50%;background:color-mix(in srgb,var(--seat) 9%,#fff);color:var(--seat)}.plate svg{display:block;width:100%;height:100%;scale:.8}.about small{color:var(--muted)}.about h3{font-size:1.2em;line-height:1.1}.facts{display:flex;flex-wrap:wrap;align-items:center;gap:.2em .6em;margin-top:.3em}.fee{padding:.1em .65em;border-radius:1em;background:var(--gold);color:var(--on-gold);font-size:1.1em;font-weight:900}.fact{display:inline-flex;align-items:center;gap:.2em;color:var(--muted);font-size:.85em;font-weight:700}.turn .picker{display:flex;flex:none;overflow:auto;padding:.2em .6em .6em}.turn .picker button{flex:none;width:4.6em}.needed{display:flex;flex:1;flex-wrap:wrap;place-content:center;gap:.2em;padding:.3em;font-size:1.9em}.prompt{display:flex;align-items:center;justify-content:center;gap:.7em;min-height:3.4em;font-weight:700}.prompt .ring{width:3.4em}.actions{display:flex;flex:none;gap:.6em}.early-good .icon{color:var(--good)}.early-bad .icon{color:var(--bad)}.actions .button{flex:1;min-width:min-content;padding-inline:.4em}@container theatre (aspect-ratio >= .9) and (width >= 600px){.actions .button:not(:only-child){flex-direction:column;gap:0;font-size:1.1em}}@container theatre (aspect-ratio >= 1.2) and (width >= 600px){.turn,.operation{flex:1 1 auto}}@container theatre (aspect-ratio >= 1.2) and (width >= 600px) and (height >= 520px){.turn header{padding:.8em 1em}.turn header .badge{font-size:1.3em}.turn h2{font-size:2em}.turn header>h2,.turn h2.long{font-size:1.25em}.operation{flex-direction:column;justify-content:center;padding:1em;text-align:center}.plate{flex:0 1 11em;box-shadow:0 0 0 .5em color-mix(in srgb,var(--seat) 30%,transparent),0 0 0 1.1em color-mix(in srgb,var(--seat) 10%,transparent);margin:.8em 0 1em;width:auto;min-height:0}.about{max-width:100%}.about small{font-size:1em}.about h3{font-size:1.55em}.facts{justify-content:center;margin-top:.6em}.fee{font-size:1.6em}.turn .picker{flex-wrap:wrap;justify-content:center;max-height:10em}.needed{font-size:3em}.needed .piece:only-child{font-size:2.6em}.prompt{min-height:5em;font-size:1.08em}.prompt .ring{width:5em}.actions{height:5em}.actions .button{font-size:1.5em}.actions .button:not(:only-child){font-size:1.3em}}
`);var Po=g(`.menu{display:grid;grid-template-columns:1fr 1fr;gap:.5em}.menu.single{grid-template-columns:1fr}.menu .button{justify-content:start;min-height:3.4em;padding-inline:.7em;text-align:start;overflow-wrap:break-word}.menu.pieces{grid-template-columns:repeat(auto-fill,minmax(9em,1fr))}.pieces .button{flex-direction:column;justify-content:center;gap:.1em;padding-inline:.3em;text-align:center}.pieces .piece{font-size:1.6em}.subject{display:flex;align-items:center;gap:.5em;font-size:1.1em}.subject .name{flex:1 0 auto;max-width:50%}.subject .piece{font-size:1.5em}
`);var Ao=g(`dialog{width:min(32em,100vw - 1.5em);max-width:none;max-height:calc(100dvh - 2em);padding:.7em 1.1em 1.1em;border:1px solid var(--line);border-radius:1.4em;background:var(--surface);box-shadow:0 .5em 3em #0007;color:inherit}dialog.wide{width:min(42em,100vw - 1.5em)}dialog::backdrop{background:#0a1c22a6}dialog>*+*{margin-top:.7em}dialog>header{display:flex;align-items:center;justify-content:space-between;margin-right:-.5em}dialog h2{font-size:1.45em}
`);var Bo=g(`:host{container:theatre / size}.theatre{position:relative;display:flex;flex-direction:column;height:100%;background:linear-gradient(color-mix(in srgb,#2bb3a6 14%,var(--page)),var(--page) 70%);font-size:max(.875rem,min(3.6cqw,1.8cqh));-webkit-user-select:none;user-select:none;-webkit-tap-highlight-color:transparent}@container theatre (aspect-ratio >= .9) and (width >= 600px){.theatre{font-size:max(13px,min(1.5cqw,2.3cqh))}}.bar{display:flex;flex:none;align-items:center;padding:.3em .5em}.bar .portrait{width:3.6em}.bar h1{flex:1;overflow:hidden;font-size:1.2em;text-overflow:ellipsis;white-space:nowrap}.body{position:relative;flex:1;min-height:0}.view{height:100%}.stage{position:relative;min-height:0;overflow:hidden;border:.4em solid color-mix(in srgb,#2bb3a6 78%,var(--surface));border-radius:1.6em;background:repeating-linear-gradient(90deg,#0000 0 1.6em,#ffffff24 0 2.6em) color-mix(in srgb,#4fd1c0 42%,var(--surface));box-shadow:var(--shadow)}.stage>:first-child{position:absolute;inset:0}.unseen{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}.notices p,.refusal,.personal-best{display:flex;align-items:center;gap:.6em;padding:.5em .9em;border-radius:.8em;background:var(--gold);color:var(--on-gold);font-weight:700}.notices p{margin:0 .8em .5em}.refusal{background:var(--bad);color:#fff;text-align:start}.personal-best{position:absolute;inset:.2em 0 auto;width:fit-content;max-width:92%;margin:auto;box-shadow:0 .3em 1em #0005;pointer-events:none;animation:pop .3s ease-out;border-radius:2em;font-size:1.15em}.trouble{position:absolute;inset:0;display:grid;place-items:center;padding:1em;background:color-mix(in srgb,var(--page) 65%,transparent)}.trouble.connecting{animation:appear .3s .7s backwards}.trouble>div{display:grid;justify-items:center;gap:.7em;max-width:26em;padding:1.6em;border-radius:1.4em;background:var(--surface);box-shadow:0 .4em 2em #0004;text-align:center}.trouble .portrait{width:11em}.trouble h2{font-size:1.5em}@keyframes pop{0%{scale:.7;opacity:0}70%{scale:1.05}}@keyframes appear{0%{opacity:0}}
`);var Io=[Pe,ke,Ae,Bo,Ie,Oo,Eo,Ro,zo,Ao,Po,Mo];var yt="button, summary, label:not(.field)",Go=["data-means","aria-label","aria-pressed","open"],vt=o=>[o.textContent.trim(),...Go.map(e=>o.getAttribute(e))].join("|"),Lo=(o,e)=>Math.min(o.right,e.right)-Math.max(o.left,e.left)>4&&Math.min(o.bottom,e.bottom)-Math.max(o.top,e.top)>4,Ri=(o,e)=>Math.max(o.left-e.left,o.top-e.top,e.right-o.right,e.bottom-o.bottom)<=4,No=o=>o.hasAttribute("aria-disabled"),Ye=class{constructor(e){this.host=e;this.observer=new MutationObserver(()=>this.review());this.seen=[];this.traces=[];this.onPress=({target:e})=>{let t=e.closest(yt);this.pressed=t?{meaning:vt(t),held:No(t)}:void 0};this.onInput=({target:e})=>{this.finger??=e.getBoundingClientRect()};this.onClick=e=>{let t=e.target.closest(yt);if(!t)return;let i=!e.detail,n=i?void 0:this.pressed;if(this.pressed=void 0,No(t)||n&&(n.held||n.meaning!==vt(t))){e.stopPropagation(),e.preventDefault();return}this.hostUpdate();let{clientX:r,clientY:a}=e;this.finger=i?t.getBoundingClientRect():{left:r-16,top:a-16,right:r+16,bottom:a+16}};this.release=()=>{this.hostUpdate(),this.review()};e.addController(this)}hostConnected(){let e=this.host.renderRoot,t={subtree:!0,childList:!0,characterData:!0,attributeFilter:Go};this.observer.observe(e,t),e.addEventListener("pointerdown",this.onPress,!0),e.addEventListener("input",this.onInput,!0),e.addEventListener("click",this.onClick,!0)}hostDisconnected(){this.observer.disconnect(),clearTimeout(this.timer)}hostUpdate(){for(let e of this.seen)e.control.isConnected&&(e.box=e.control.getBoundingClientRect())}tableChanged(){this.finger=void 0}hold(e){this.traces.push({box:e.getBoundingClientRect(),left:performance.now()}),this.review()}review(){let e=performance.now(),t=this.host.renderRoot,n=[...(t.querySelector("dialog[open]")??t).querySelectorAll(yt)].map(a=>({control:a,meaning:vt(a),box:a.getBoundingClientRect()}));this.traces=this.traces.filter(({left:a})=>e-a<2e3);for(let{meaning:a,box:s}of this.seen)n.some(c=>c.meaning===a&&Ri(c.box,s))||(this.finger?Lo(this.finger,s)&&this.traces.push({meaning:a,box:this.finger,left:e}):this.traces.push({meaning:a,box:s,left:e}));this.seen=n;let r=n.flatMap(a=>{let s=this.waitFor(a,e);return s>0?a.control.setAttribute("aria-disabled","true"):a.control.removeAttribute("aria-disabled"),s>0?s:[]});clearTimeout(this.timer),r.length&&(this.timer=setTimeout(this.release,Math.min(...r)))}waitFor({control:e,meaning:t,box:i},n){let r=this.traces.filter(s=>s.meaning!==t&&Lo(s.box,i));return Math.max(...r.map(({left:s})=>s))+(e.hasAttribute("data-wary")?2e3:1e3)-n}};var A=class extends W{constructor(){super(...arguments);this.menuButton=!1;this.admin=!1;this.room={};this.reactions=new Ve(this);this.commands=new je(this,this.feed);this.choice=new Ue(this.commands);this.guard=new Ye(this);this.presence=new Ke(this,this.feed,this.commands,()=>this.opening&&We[this.opening.name]);this.open=(t,i)=>{let{screen:n}=this;this.commands.dismiss(),this.opening=t&&n&&{name:t,about:i,screen:n}};this.flipSound=()=>{jt(!ne()),qe(),this.requestUpdate()}}onTableChange(){this.guard.tableChanged()}onGameEvent(t){this.reactions.react(t)}onRoomMessage(t){let{say:i}=t;i?wo(i,()=>this.feed.request("operation/room/spoken",{line:i.id}).catch(()=>{})):t.hush!==void 0?qe(t.hush):this.room={...this.room,...t}}get screen(){let{texts:t,admin:i,feed:n,open:r}=this;if(!n.table?.state||!n.table.info||n.table.link==="protocol_mismatch")return;let{state:a,info:s,records:c}=n.table,{send:d,mention:m,refusal:p,dismiss:$}=this.commands,P=this.choice.target({state:a,info:s});return{texts:t,admin:i,feed:n,state:a,info:s,records:c,clock:n.clock,target:P,send:d,mention:m,refusal:p,dismiss:$,open:r}}willUpdate(){let{opening:t}=this,i=this.feed.table?.state,n=ie(i)?i.game.id:void 0,r=t&&We[t.name].inGame&&n!==t.screen.state.game?.id;t&&(this.feed.trouble||r)&&this.open(),n&&(this.leftGame=void 0),this.commands.enter(this.opening??[n,i?.attempt?.number,i?.phase,i?.paused].join())}updated(){this.opening&&!this.dialog.open&&this.dialog.showModal(),!this.opening&&this.dialog.open&&this.dialog.close();let{screen:t}=this;t&&this.choice.confirm(t),Le(this.renderRoot),this.passFocus()}passFocus(){let t=this.shadowRoot,i=document.activeElement===document.body,n=t.querySelector("operation-tweezers");if(n&&!this.opening){let r=this.usedWith==="pointer"&&t.activeElement;this.usedWith&&(i||r)&&n.focus()}else if(i&&this.usedWith==="keyboard"){let r=t.querySelector(this.opening?"dialog button":".big:enabled");r?.focus(),r&&this.guard.hold(r)}}render(){let{screen:t,texts:i,feed:n,room:r,open:a,flipSound:s}=this,c=t&&this.opening?{...t,refusal:void 0}:t;return l`<div
class="theatre"
lang=${i.language}
data-phase=${t?.state.phase??""}
@pointerup=${et}
@keyup=${et}
@pointerdown=${()=>this.usedWith="pointer"}
@keydown=${()=>this.usedWith="keyboard"}
>
${xo({texts:i,feed:n,room:r,open:a,flipSound:s,menuFor:this.menuButton?this:void 0})}
${t&&io(t)}
<div class="body">
<div class="view" ?inert=${!!n.trouble}>${c&&this.view(c)}</div>
${oo(i,n)}
</div>
${this.personalBest()}
<div class="unseen" aria-live="polite" aria-atomic="true">${t&&this.narration(t)}</div>
${this.dialogView(t)}
</div>`}dialogView(t){let{texts:i,opening:n}=this,r=n&&We[n.name],a=()=>!this.dialog.open&&this.opening&&this.open();return l`<dialog class=${r?.wide?"wide":""} aria-labelledby="title" @close=${a}>
${t&&n?l`<header>
<h2 id="title">${i.say(`dialog.${n.name}`)}</h2>
${S(i.say("close"),"close",()=>this.open())}
</header>
${$e(n,r.view(t,n))}`:""}
</dialog>`}view(t){let{game:i}=t.state;if(ie(t.state)){let n=r=>this.choice.choose(t,r).then(()=>this.requestUpdate());return go(t,{choose:gt(t)?n:void 0,moment:this.reactions.moment})}return!i||i.id===this.leftGame?l`<operation-lobby .screen=${t}></operation-lobby>`:yo(t,()=>{this.commands.dismiss(),this.leftGame=i.id})}personalBest(){let t=this.reactions.personalBest;if(!t)return"";let i={name:t.player??"",time:this.texts.seconds(t.seconds??0)};return l`<p class="personal-best" role="status">
${h("trophy")}${this.texts.say("personal_best",i)}
</p>`}narration(t){let{texts:i,state:n,target:r}=t;if(!ie(n))return n.game?de(t):"";let{moment:a}=this.reactions,s=F(n),c=s&&`${i.say(`role.${n.attempt.role}`)} ${s.name}`;return a?ft(t,a):[c,r&&i.ailment(r),dt(t)].filter(Boolean).join(". ")}};A.styles=Io,f([b({type:Boolean})],A.prototype,"menuButton",2),f([b({type:Boolean})],A.prototype,"admin",2),f([k()],A.prototype,"opening",2),f([k()],A.prototype,"room",2),f([k()],A.prototype,"leftGame",2),f([xt("dialog")],A.prototype,"dialog",2);var Ei={countdown:L,lobby:J,theatre:A,scoreboard:pe,"card-editor":re,card:j,panel:H};async function Gl(o){if(customElements.get("operation-card"))return;$t(o);for(let[t,i]of Object.entries(Ei))customElements.define(`operation-${t}`,i);let e={type:"operation-card",name:"Operation",description:"",preview:!0};(window.customCards??=[]).push(e),e.description=(await he(document.documentElement.lang||"en")).say("editor.description")}export{Gl as register};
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
