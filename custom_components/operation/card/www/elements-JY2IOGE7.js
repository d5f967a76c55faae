// Built from frontend/ by `npm run build`. Do not edit.
import{A as xe,B as Et,C as Mt,F as Rt,I as Dt,J as h,K as G,L as C,M as u,N as S,O as $e,P as R,Q as oe,R as q,a as p,b as g,c as te,d as l,e as w,f as Qe,g as _t,h as z,i as f,j as y,k as be,l as kt,m as B,n as ye,o as ve,p as x,q as Je,r as St,s as Tt,t as we,u as Pt,v as zt,w as Ct,x as $,y as At,z as de}from"./chunk-6U7PHVVG.js";var et=["full","scoreboard"],H=class extends z{static getConfigElement(){return document.createElement("operation-card-editor")}static getStubConfig(){return{layout:"full"}}setConfig(e){if(e.layout!==void 0&&!et.includes(e.layout))throw new Error(`layout must be "full" or "scoreboard", not "${e.layout}"`);if(e.device_id!==void 0&&typeof e.device_id!="string")throw new Error("device_id must be the id of one table's device");this.config=e}get compact(){return this.config?.layout==="scoreboard"}getCardSize(){return this.compact?4:14}getGridOptions(){return{columns:this.compact?12:"full",rows:"auto",min_columns:this.compact?6:12}}render(){if(!this.hass||!this.config)return"";let{connection:e,language:t}=this.hass,n=this.config.device_id||void 0;return l`<ha-card>
${this.compact?l`<operation-scoreboard
.connection=${e}
.language=${t}
.deviceId=${n}
></operation-scoreboard>`:l`<operation-theatre
.admin=${this.hass.user?.is_admin??!1}
.connection=${e}
.language=${t}
.deviceId=${n}
></operation-theatre>`}
</ha-card>`}};H.styles=te`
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
:host([layout="panel"]) operation-theatre {
height: max(300px, var(--screen) - 2px);
}
`,p([f({attribute:!1})],H.prototype,"hass",2),p([f({reflect:!0})],H.prototype,"layout",2),p([y()],H.prototype,"config",2);var Vo=10,A=class extends z{constructor(){super(...arguments);this.remaining=0;this.since=0;this.running=!1;this.total=0;this.gentle=!1}connectedCallback(){super.connectedCallback(),this.role="timer",this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.tick)}render(){let t=Math.max(0,this.remaining-(this.running?(performance.now()-this.since)/1e3:0));clearTimeout(this.tick),this.running&&t&&this.isConnected&&(this.tick=setTimeout(()=>this.requestUpdate(),100));let n=Math.ceil(t),r=`${Math.floor(n/60)}:${String(n%60).padStart(2,"0")}`;if(!this.total)return l`${r}`;let i=!this.gentle&&t<=Math.min(Vo,this.total/2);return l`<svg viewBox="-50 -50 100 100" class=${i?"urgent":""}>
<circle r="44" opacity=".18" />
<circle
r="44"
pathLength="1"
stroke-dasharray="${Math.min(1,t/this.total)} 2"
transform="rotate(-90)"
/>
<text dy=".35em" font-size=${n<100?42:30}>${n<100?n:r}</text>
</svg>`}};A.styles=te`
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
`,p([f({type:Number})],A.prototype,"remaining",2),p([f({type:Number})],A.prototype,"since",2),p([f({type:Boolean})],A.prototype,"running",2),p([f({type:Number})],A.prototype,"total",2),p([f({type:Boolean})],A.prototype,"gentle",2);var Nt=o=>o.sendMessagePromise({type:"operation/card/tables"}),_e=(o,e,t)=>o.dispatchEvent(new CustomEvent(e,{detail:t,bubbles:!0,composed:!0}));var ke=class{constructor(e){this.host=e;this.since=0;this.problem="connecting";this.subscriptions=new AbortController;this.attached=!1;this.onVisibilityChange=()=>document.hidden||this.resubscribe();this.onDisconnected=()=>{this.subscriptions.abort("disconnected"),this.report("disconnected")};this.resubscribe=async()=>{if(!this.following)return;if(!this.following.connection.connected)return this.onDisconnected();this.subscriptions.abort();let{signal:e}=this.subscriptions=new AbortController;try{await this.subscribe("card",this.following.deviceId,e,t=>{t.device_id&&this.host.onRoomMessage&&this.subscribeToRoom(t.device_id,e),this.receive(t)})}catch{e.aborted||this.report("no_table")}};e.addController(this)}get trouble(){let{link:e,state:t,info:n}=this.table??{};return this.problem??(e!=="ok"?e:t&&n?void 0:"connecting")}request(e,t){return this.host.connection.sendMessagePromise({type:e,device_id:this.table?.device_id,...t})}hostConnected(){this.attached=!0,this.host.requestUpdate(),document.addEventListener("visibilitychange",this.onVisibilityChange);let e=Date.now()-performance.now();this.watchdog=setInterval(()=>{let t=e;e=Date.now()-performance.now(),(this.problem==="no_table"||Math.abs(e-t)>1e3)&&this.resubscribe()},2e3)}hostDisconnected(){this.attached=!1,document.removeEventListener("visibilitychange",this.onVisibilityChange),clearInterval(this.watchdog),this.unfollow()}hostUpdate(){let{connection:e,deviceId:t}=this.host;!e||!this.attached||e===this.following?.connection&&t===this.following.deviceId||(this.unfollow(),this.following={connection:e,deviceId:t},e.addEventListener("ready",this.resubscribe),e.addEventListener("disconnected",this.onDisconnected),this.resubscribe())}unfollow(){this.following?.connection.removeEventListener("ready",this.resubscribe),this.following?.connection.removeEventListener("disconnected",this.onDisconnected),this.following=void 0,this.subscriptions.abort()}report(e){this.problem=e,this.host.requestUpdate()}subscribeToRoom(e,t){this.subscribe("room",e,t,n=>this.host.onRoomMessage?.(n)).catch(()=>{})}async subscribe(e,t,n,r){let i=await this.following.connection.subscribeMessage(s=>n.aborted||r(s),{type:`operation/${e}/subscribe`,device_id:t},{resubscribe:!1}),a=()=>n.reason==="disconnected"||i().catch(()=>{});n.aborted?a():n.addEventListener("abort",a)}receive({event:e,unloaded:t,age:n,...r}){if(e)return this.host.onGameEvent?.(e);if(t)return this.report("no_table");n!==void 0&&(this.since=performance.now()-n*1e3),this.table={...this.table,...r},this.report()}};var Ot={"ailment.adams_apple":"Adam's Apple","ailment.ankle_bone":"Ankle Bone Connected to the Knee Bone","ailment.brain_freeze":"Brain Freeze","ailment.bread_basket":"Bread Basket","ailment.broken_heart":"Broken Heart","ailment.butterflies":"Butterflies in the Stomach","ailment.charley_horse":"Charley Horse","ailment.funny_bone":"Funny Bone","ailment.spare_ribs":"Spare Ribs","ailment.water_on_the_knee":"Water on the Knee","ailment.wish_bone":"Wish Bone","ailment.wrenched_ankle":"Wrenched Ankle","ailment.writers_cramp":"Writer's Cramp",any_piece:"Take any piece",begin:"Go!",best_time:"Best: {time}",buzz:"Buzz",buzzes_left:{one:"{count} heart left",other:"{count} hearts left"},"call.buzz":"Buzz","call.retired":"Lost","call.skipped":"Skipped","call.success":"{fee}","call.time_up":"Time's up",calls:"Latest calls","calls.none":"None yet. Good luck!",cancel:"Cancel",choose_piece:"Choose a piece",close:"Close","dialog.end":"End this game?","dialog.fame":"Hall of fame","dialog.help":"How to play","dialog.players":"Join or leave","dialog.referee":"Referee","dialog.retire":"A piece is lost","difficulty.easy":"Easy","difficulty.hard":"Hard","difficulty.normal":"Normal","edition.classic":"Classic","edition.classic_brain_freeze":"Classic with Brain Freeze","editor.description":"Play Operation with the toy or on the screen, or show its scoreboard.","editor.device_id":"Table","editor.device_id.hint":"Leave empty for the first table.","editor.layout":"Layout","editor.layout.full":"The whole game","editor.layout.scoreboard":"Scoreboard only","end.abort":"End without a winner","end.cancel":"Keep playing","end.finish":"End and count the money","error.game_under_way":"A game has already begun.","error.name_taken":"Someone already has that name.","error.no_answer":"No answer came. Please try again.","error.not_loaded":"This part could not be loaded. Reload the page; nothing is lost.","error.nothing_to_undo":"There is nothing to undo.","error.paused":"The game is paused. Carry on first.","error.table_full":"All six seats are taken.","error.unauthorized":"This user may only watch.","error.wrong_phase":"That can't be done just now.","fair.as_game":"Same","fair.forgiven":"Free touches per try","fair.spoken_name":"The voice says the name as","fair.time_limit":"Own time limit","fame.best_times":"Best times","fame.buzzes":{one:"Buzz",other:"Buzzes"},"fame.empty":"Finish a game and your name will be here.","fame.forget":"Forget","fame.forget.ask":"Forget {name} and all their records? This cannot be undone. The name stays in Home Assistant\u2019s history and activity until those are purged, in backups, and in damaged files that were set aside.","fame.forget.confirm":"Forget for good","fame.games":{one:"Game",other:"Games"},"fame.hardest":"Hardest in the house","fame.new_name":"New name","fame.operations":{one:"Operation",other:"Operations"},"fame.recent":"Latest games","fame.rename":"Rename","fame.streak":{one:"Cure in a row",other:"Cures in a row"},"fame.success_rate":"Success","fame.win_streak":{one:"Win in a row",other:"Wins in a row"},"fame.wins":{one:"{count} win",other:"{count} wins"},"finale.cured":{one:"{count} ailment cured",other:"{count} ailments cured"},"finale.lost":"Oh dear!","finale.no_buzzes":"Too many buzzes. The patient needs a nap. Try again?","finale.no_time":"Time ran out. The patient needs a nap. Try again?","finale.over":"Game over","finale.solo":"Well done, {name}!","finale.winners":{one:"{names} wins!",other:"{names} share the win!"},"finale.won":"You saved the patient!",forgiven_left:{one:"{count} free touch",other:"{count} free touches"},got_it:"Got it","help.edge":"Don't touch the edge! If you do, it buzzes and the piece goes back in.","help.little_one":"A little one gets two free touches on each try, and no clock.","help.specialist":"After a miss, the specialist for that piece tries for a higher fee.","help.turn":"On your colour, take out the glowing piece to earn its fee. The rubber band gets stretched instead.","help.win":"When the patient is cured, the most money wins. In a team game you all win together.","kind.fit":"Put in","kind.remove":"Take out","kind.stretch":"Stretch the band",lights:"Room lights",little_one:"Little one","lobby.add":"Add player","lobby.difficulty":"Difficulty","lobby.draw_first":"Draw who starts","lobby.edition":"Edition","lobby.handover":"Between turns","lobby.handover.manual":"Wait for \u201CGo!\u201D","lobby.how":"How shall we play?","lobby.long_name":"A name can have {count} letters at most.","lobby.mode":"Game","lobby.move_up":"Move {name} up","lobby.name":"Name of player {number}","lobby.no_pieces":"Choose at least one piece.","lobby.pieces":"In the box","lobby.played_on":"Where","lobby.remove":"Remove {name}","lobby.same_name":"Two players have the same name.","lobby.settings":"Fair play for {name}","lobby.stand_in":"Player {number}","lobby.start":"Start game","lobby.time_limit":"Time for each try","lobby.who":"Who's playing?",menu:"Sidebar","mode.classic":"Classic","mode.classic.hint":"Take turns. The doctor who earns the most wins.","mode.flawless":"Flawless","mode.flawless.hint":"For one player. One buzz and you start all over again.","mode.pick":"Any piece","mode.pick.hint":"Take any piece on your turn. Most pieces wins.","mode.practice":"Practice","mode.practice.hint":"For one player. Any order, and a buzz costs nothing.","mode.team":"Team","mode.team.hint":"Cure the patient together before time or hearts run out.","moment.buzz":"Bzzzt!","moment.forgiven":"Oops! Keep going","moment.restart":"Start all over!","moment.success":"{name} earns {fee}","moment.time_up":"Time's up!",new_game:"New game",no_game:"No game under way",no_limit:"No limit","notice.cavity_chatter":"The sensor for {ailment} is flickering. Check its wire; the referee can call this piece.","notice.contact_chatter":"The tweezers' sensor is flickering. Check its wires; the referee can call touches.","notice.contact_faulty":"The tweezers' sensor is stuck on. Use \u201CBuzz\u201D for touches until it clears.","notice.contact_stuck":"The tweezers are lying on the edge. Lift them off.",operations_left:{one:"{count} operation to go",other:"{count} operations to go"},patient:{one:"The patient, a teddy bear with {count} ailment",other:"The patient, a teddy bear with {count} ailments"},pause:"Pause",paused:"Paused",personal_best:"Personal best for {name}: {time}",pieces_in:"Pieces are in","played_on.screen":"On the screen","played_on.toy":"With the toy","players.join":"Join","players.leave":"{name} leaves","players.new":"New player's name","players.wait":"Players can join or leave once this try is over.","prompt.by_hand":"Steady hands! Then tap what happened.","prompt.get_ready":"Get ready, {name}!","prompt.manual":"Tap \u201CGo!\u201D when {name} is ready.","prompt.missing":"Put back in the patient: {ailments}.","prompt.missing_many":"Put the {count} marked pieces in the patient.","prompt.nobody_playing":"Time ran out for everyone. Still there? Tap \u201CGo!\u201D.","prompt.operating":"Steady hands! Don't touch the edge.","prompt.pass":"Pass the tweezers to {name}.","prompt.paused.board_offline":"Paused: the board is offline. Check its power, or carry on by hand.","prompt.paused.referee":"Paused. The clock waits until you carry on.","prompt.paused.storage_failed":"Paused: the bridge cannot save the game. Check its disk, then carry on.","prompt.piece_back":"Put the piece back in, then tap \u201CGo!\u201D.","prompt.screen.fit":"Drag the piece in to the green spot. Don't touch the edge!","prompt.screen.remove":"Drag the piece out to the green spot. Don't touch the edge!","prompt.screen.stretch":"Pull the band to the green peg. Don't touch the edge!","prompt.settling":"Nearly there\u2026 keep clear of the edge!","prompt.tweezers":"Lift the tweezers off the edge to begin.",referee:"Referee","referee.end":"End game","referee.fail":"Call a miss","referee.skip":"Skip this player","referee.succeed":"Call a success",reload:"Reload",rematch:"Rematch","replace.title":"Put it back first",resume:"Carry on","retire.hint":"Which one? It leaves this game, and nobody is paid for it.","role.doctor":"Doctor","role.specialist":"Specialist",save:"Save",scores:"Scores",seconds:"{seconds}\xA0s","setup.title":"Get the patient ready",sound:"Sound on this device",specialist_for:"Specialist for {ailments}",starts_in:"Seconds until the turn begins",time_left:"Time left","trouble.bridge_down":"The Operation bridge is not running","trouble.bridge_down.hint":"Start the bridge app or service. The game is saved and comes back by itself.","trouble.broker_down":"The MQTT broker cannot be reached","trouble.broker_down.hint":"Check that the broker is running. The game is saved and comes back by itself.","trouble.connecting":"Waking the patient\u2026","trouble.disconnected":"No connection to Home Assistant","trouble.disconnected.hint":"Check this device's network. The game comes back by itself.","trouble.no_table":"Waiting for the table","trouble.no_table.hint":"If this lasts, check Operation under Settings, Devices & services, and the table chosen for this card.","trouble.protocol_mismatch":"The bridge and the integration don't match","trouble.protocol_mismatch.hint":"Update both to the same version.",tweezers:"Tweezers holding {ailment}. Drag, or use the arrow keys. The referee can also call this try.",undo:"Undo",vitals:"The patient's vital signs",voice:"Announcements"};var Se=Ot,Wo=new Map([["$","USD"],["\u20AC","EUR"],["\xA3","GBP"],["\xA5","JPY"]]),nt=o=>o in Se,ne=class{constructor(e="en",t=Se){this.language=e;this.catalogue=t}say(e,t={}){let n=this.catalogue[e]??Se[e]??"";return(typeof n=="string"?n:n[new Intl.PluralRules(this.language).select(Number(t.count))]??n.other).replace(/\{(\w+)\}/g,(i,a)=>{let s=t[a]??"";return typeof s=="number"?this.number(s):s})}number(e,t){return new Intl.NumberFormat(this.language,t).format(e)}money(e,t){let n=Wo.get(t);return n?this.number(e,{style:"currency",currency:n,currencyDisplay:"narrowSymbol",minimumFractionDigits:0}):`${this.number(e)}\xA0${t}`.trim()}seconds(e){return this.say("seconds",{seconds:this.number(e,{maximumFractionDigits:1})})}percent(e){return e===null?"\u2013":this.number(e,{style:"percent"})}list(e){return new Intl.ListFormat(this.language).format(e)}name(e,{id:t,name:n}){let r=`${e}.${t}`;return nt(r)&&Se[r]===n?this.say(r):n}ailment(e){return this.name("ailment",e)}},tt=new Map,ot,It=o=>ot=o;async function Ko(o){for(let e of new Set([o,o.split("-")[0]])){if(e==="en"||o.startsWith("en-"))return new ne(o);let t=await fetch(new URL(`languages/${e}.json${ot.search}`,ot));if(t.ok)return new ne(o,await t.json())}return new ne}function Te(o){let e=tt.get(o)??Ko(o).catch(()=>(tt.delete(o),new ne));return tt.set(o,e),e}var D=class extends z{constructor(){super(...arguments);this.language="en"}shouldUpdate(t){let{language:n}=this;return(t.has("language")||!this.texts)&&Te(n).then(r=>{n===this.language&&(this.texts=r)}),!!this.texts}};p([f()],D.prototype,"language",2),p([y()],D.prototype,"texts",2);var U=class extends D{constructor(){super(...arguments);this.feed=new ke(this)}};p([f({attribute:!1})],U.prototype,"connection",2),p([f({attribute:!1})],U.prototype,"deviceId",2);var re=class extends D{setConfig(e){this.config=e}scheduleUpdate(){return this.language=this.hass?.language??"en",super.scheduleUpdate()}render(){let{texts:e}=this,t=et.map(n=>({value:n,label:e.say(`editor.layout.${n}`)}));return l`<ha-form
.hass=${this.hass}
.data=${{layout:"full",...this.config}}
.schema=${[{name:"layout",required:!0,selector:{select:{mode:"list",options:t}}},{name:"device_id",selector:{device:{filter:{integration:"operation"}}}}]}
.computeLabel=${({name:n})=>e.say(`editor.${n}`)}
.computeHelper=${({name:n})=>n==="device_id"?e.say("editor.device_id.hint"):""}
@value-changed=${n=>_e(this,"config-changed",{config:n.detail.value})}
></ha-form>`}};p([y()],re.prototype,"config",2),p([f({attribute:!1})],re.prototype,"hass",2);var rt="#eef3f8",it="#8493a8",at="#4b2142",Lt=new Map([["broken_heart",[304,298,.62]],["butterflies",[182,388,.66]],["bread_basket",[298,390,.64]],["spare_ribs",[176,298,.62]],["wish_bone",[240,338,.56]],["funny_bone",[104,314,.56]],["writers_cramp",[382,280,.6]],["charley_horse",[176,496,.58]],["water_on_the_knee",[304,546,.54]],["ankle_bone",[167,596,.72]],["wrenched_ankle",[318,610,.52]],["adams_apple",[240,260,.54]],["brain_freeze",[240,76,.52]]]),Yo=[414,440,.6];function Xo(o){let e=[...Lt].filter(([t])=>!o.some(n=>n.id===t));return o.map(t=>[t,Lt.get(t.id)??e.shift()?.[1]])}var Zo=2,Pe=o=>o==="target"||o==="missing",Qo=([o,e])=>e<120?-90:(o<=240?-1:1)*(Math.abs(o-240)>120?25:70),Jo=["#ff9db0","#8fd0ff","#fff","#b7e67e"],en=([o,e])=>w`
<g transform="translate(${o} ${e}) rotate(${o*e%7*16-48})" fill=${Jo[(o+e*3)%7%4]}>
<rect x="-28" y="-11" width="56" height="22" rx="11" stroke=${B} stroke-width="2.5" />
<rect x="-9" y="-7" width="18" height="14" rx="3" fill=${B} opacity=".2" />
<path d="M-19-3v.1m0 6v.1M19-3v.1m0 6v.1" stroke=${B} stroke-width="2.5" opacity=".5" />
</g>`;function Bt(o,e,t,n=!1){if(t==="mended")return en(e);let[r,i,a]=e,s=Pe(t)&&!n;return w`<g class="cavity ${t}" data-ailment=${o.id}
transform="translate(${r} ${i}) scale(${s?a*1.25:a})">
${s?w`<circle class="halo" r="86" />`:""}
${Pe(t)?w`<circle class="spotlight" r=${n?60:70} />`:""}
${ve(o,it,15)}${ve(o,rt,12.5)}${ve(o,at,8)}
${t==="cured"?"":w`<g class="content">${ye(o)}</g>`}
${s?w`<g transform="rotate(${Qo(e)})">
<path class="pointer" d="M0-78L-30-112H-13V-142H13V-112H30Z" /></g>`:""}
</g>`}function ie({mood:o,label:e,ailments:t,present:n,target:r,missing:i=[],mended:a}){let s=d=>i.includes(d)?"missing":d===r?"target":n.includes(d)?"in":a?"mended":"cured",c=Xo(t).map(([d,b])=>({piece:d,spot:b,status:s(d.id)})),m=c.filter(({status:d})=>Pe(d));return l`<svg class="patient" viewBox="14 6 456 708" role="img" aria-label=${e}>
${Pt()}${zt()}
<g transform="translate(240 132)">${we(o)}</g>
${c.map(d=>d.spot&&!Pe(d.status)?Bt(d.piece,d.spot,d.status):"")}
${m.map(d=>Bt(d.piece,d.spot??Yo,d.status,m.length>Zo))}
</svg>`}var Gt=[{find:"[\\u00ad\\u034f\\u061c\\u115f\\u1160\\u180e\\u200b\\u200e\\u200f\\u202a-\\u202e\\u2060-\\u206f\\u3164\\ufe00-\\ufe0f\\ufeff\\uffa0]",put:""},{find:"([^\\u0000-\\u052f\\u200c\\u200d][\\u200c\\u200d]+(?=[^\\u0000-\\u052f\\u200c\\u200d]))|[\\u200c\\u200d]+",put:"$1"},{find:"[`\\u00b4\\u02bc\\u2018\\u2019\\u201a\\u2032]",put:"'"},{find:"[\\u201c\\u201d\\u201e]",put:'"'},{find:"[\\u2010-\\u2014\\u2212]",put:"-"},{find:"[i\\u0131]\\u0307*",put:"i"},{find:"\\s+",put:" "}];var Ht=o=>Gt.reduce((e,{find:t,put:n})=>e.replace(new RegExp(t,"gu"),n),o),on=o=>o.toLowerCase().toUpperCase().toLowerCase().replace(/ς/g,"\u03C3"),Ut=o=>Ht(on(Ht(o).normalize("NFKD")).normalize("NFKD")).normalize("NFC").trim(),ae=(o,e)=>Ut(o)===Ut(e);var k=o=>o==="practice"||o==="flawless";var se=(o,e)=>o?.players.find(t=>ae(t.name,e)),ze=({forgiven_touches:o,time_limit:e})=>o>0&&e===null;var Ft={forgiven_touches:2,time_limit:null},st={forgiven_touches:0,time_limit:"game"},jt=(o,e)=>({...st,spoken_name:null,...se(e,o.name),...o}),lt=({ailments:o})=>o.filter(e=>e.default).map(({id:e})=>e),Ce=({editions:o,edition:e},t)=>o.find(n=>n.id===t)??o.find(n=>n.id===e)??o[0],ct=({last_start:o})=>o?.played_on==="simulator"?null:o,nn=({board:o})=>o.online!==null||o.contact!==null||Object.keys(o.cavities).length>0;function Vt(o,e){let t=ct(o),n=Ce(e,t?.edition),r=t?.ailments?.filter(a=>n.ailments.some(s=>s.id===a)),i=t?t.played_on==="toy":!o.last_start&&nn(o);return{players:(t?.players??["",""]).map(a=>({name:a})),drawFirst:!1,mode:t?.mode??"classic",difficulty:t?.difficulty??"normal",played_on:i?"toy":"screen",time_limit:t?.time_limit??null,handover:t?t.handover:5,settle:t?.settle,edition:n.id,ailments:r?.length&&t?.edition===n.id?r:lt(n)}}var qt=({players:o,mode:e},t)=>o.slice(0,k(e)?1:void 0).map((n,r)=>({...n,name:n.name.trim()||t(r+1)}));function Wt(o,e){let t=o.map(({name:n})=>n);return t.some(n=>[...n].length>32)?"long_name":t.some((n,r)=>t.slice(0,r).some(i=>ae(n,i)))?"same_name":e.length?void 0:"no_pieces"}function Kt({drawFirst:o,difficulty:e,...t},n){return{...t,players:n,...t.mode==="team"&&{difficulty:e},...!o&&{first:1}}}var Ae=o=>l`<ol class="steps">
<li>${x({id:"butterflies",name:""})}${o.say("help.turn")}</li>
<li>${$("ouch")}${o.say("help.edge")}</li>
<li>${h("star")}${o.say("help.specialist")}</li>
<li>${$("happy")}${o.say("help.win")}</li>
</ol>`;var rn=6,Yt=(o,e)=>[...new Set(typeof e=="number"?[...o,e]:o)].sort((t,n)=>t-n),Ee=(o,e,t)=>Yt(e,t).map(n=>[n,o.seconds(n)]),dt=o=>e=>o.say("lobby.stand_in",{number:e});function an(o,e,t){let{forgiven_touches:n,time_limit:r,spoken_name:i}=e;return l`<div class="fair-play">
${R(o.say("fair.forgiven"),Yt([0,1,2,3,5],n).map(a=>[a,String(a)]),n,a=>t({forgiven_touches:a}))}
${R(o.say("fair.time_limit"),[["game",o.say("fair.as_game")],[null,o.say("no_limit")],...Ee(o,[30,60,120],r)],r,a=>t({time_limit:a}))}
<label class="field">
${o.say("fair.spoken_name")}
<input
maxlength=${32}
.value=${i??""}
@change=${a=>t({spoken_name:q(a).trim()||null})}
/>
</label>
</div>`}function sn({screen:o,draft:e,change:t,expanded:n,expand:r},i,a){let{texts:s,records:c}=o,{players:m}=e,d=dt(s)(a+1),b=i.name.trim()||d,v=jt({...i,name:b},c),P=M=>t({players:m.map($t=>$t===i?{...i,...M}:$t)}),J=M=>{r(),t({players:M})},me=m.filter(M=>M!==i),ee=()=>J([...me.slice(0,a-1),i,...me.slice(a-1)]),jo=m.length>1&&!k(e.mode);return l`<li>
<div class="player">
${C(a+1)}
<input
aria-label=${s.say("lobby.name",{number:a+1})}
placeholder=${d}
autocomplete="off"
.value=${Dt(i.name)}
@input=${M=>P({name:q(M)})}
/>
${$e(s.say("little_one"),"little",ze(v),M=>P(M?Ft:st))}
<button
class="round"
title=${s.say("lobby.settings",{name:b})}
aria-label=${s.say("lobby.settings",{name:b})}
aria-expanded=${n===a}
@click=${()=>r(n===a?void 0:a)}
>
${h("sliders")}
</button>
<span class="arrange">
${a?S(s.say("lobby.move_up",{name:b}),"up",ee):""}
${jo?S(s.say("lobby.remove",{name:b}),"close",()=>J(me)):""}
</span>
</div>
${n===a?an(s,v,P):""}
</li>`}function Xt(o){let{screen:e,draft:t,change:n}=o,{texts:r,records:i}=e,{players:a}=t,s=k(t.mode),c=s?0:a.findIndex(({name:v})=>!v.trim()),m=v=>n({players:c<0?[...a,{name:v}]:a.map((P,J)=>J===c?{name:v}:P)}),d=!s&&a.length<6,b=(d||c>=0?i?.players??[]:[]).filter(({name:v})=>!a.some(P=>ae(P.name,v))).slice(0,rn);return l`<section class="panel who">
<h2>${r.say("lobby.who")}</h2>
<ol class="players">
${a.slice(0,s?1:void 0).map((v,P)=>sn(o,v,P))}
</ol>
<div class="chips">
${d?u(r.say("lobby.add"),"plus",()=>n({players:[...a,{name:""}]})):""}
${b.map(({name:v})=>u(v,"plus",()=>m(v),"quiet"))}
</div>
${s||a.length<2?"":l`<label class="check">
<input
type="checkbox"
.checked=${t.drawFirst}
@change=${()=>n({drawFirst:!t.drawFirst})}
/>
${r.say("lobby.draw_first")}
</label>`}
<p class="hint">${h("little")}${r.say("help.little_one")}</p>
<div class="spare">
<div>
<h3>${r.say("dialog.help")}</h3>
${Ae(r)}
</div>
</div>
</section>`}var ln=[["classic","trophy"],["team","heart"],["practice","target"],["flawless","star"]],cn=["easy","normal","hard"],W=class extends z{constructor(){super(...arguments);this.changes={};this.change=t=>this.changes={...this.changes,...t}}createRenderRoot(){return this}render(){let{screen:t,change:n,expanded:r}=this,{texts:i,state:a,info:s,send:c}=t,m={...Vt(a,s),...this.changes},d=Ce(s,m.edition),b=qt(m,dt(i)),v=Wt(b,m.ailments),P=()=>c("start",Kt(m,b)),J=d.ailments.filter(ee=>ee.default||m.ailments.includes(ee.id)),me=i.say("patient",{count:m.ailments.length});return l`<div class="form">
${Xt({screen:t,draft:m,change:n,expanded:r,expand:ee=>this.expanded=ee})}
${this.rules(m)}
<div class="column">
<div class="stage">
${ie({mood:"calm",label:me,ailments:J,present:m.ailments})}
</div>
${this.pieces(m,d)}
</div>
</div>
<footer>
<p role="status">${v?i.say(`lobby.${v}`,{count:32}):""}</p>
${ct(a)?u(i.say("rematch"),"rematch",()=>c("rematch"),"big"):""}
${u(i.say("lobby.start"),"play",P,"big primary",!v)}
</footer>`}rules(t){let{change:n}=this,{texts:r}=this.screen;return l`<section class="panel rules">
<h2>${r.say("lobby.how")}</h2>
${R(r.say("lobby.played_on"),[["screen",r.say("played_on.screen"),"screen"],["toy",r.say("played_on.toy"),"tweezers"]],t.played_on,i=>n({played_on:i}),"tiles")}
${R(r.say("lobby.mode"),ln.map(([i,a])=>[i,r.say(`mode.${i}`),a]),t.mode,i=>n({mode:i}),"tiles")}
<p class="hint">${r.say(`mode.${t.mode}.hint`)}</p>
${t.mode==="team"?R(r.say("lobby.difficulty"),cn.map(i=>[i,r.say(`difficulty.${i}`)]),t.difficulty,i=>n({difficulty:i})):""}
${R(r.say("lobby.time_limit"),[[null,r.say("no_limit")],...Ee(r,[30,60,120],t.time_limit)],t.time_limit,i=>n({time_limit:i}))}
${R(r.say("lobby.handover"),[...Ee(r,[5,10],t.handover),[null,r.say("lobby.handover.manual")]],t.handover,i=>n({handover:i}))}
</section>`}pieces({ailments:t},n){let{texts:r,info:i}=this.screen,a=c=>{let m=Ce(i,q(c));this.change({edition:m.id,ailments:lt(m)})},s=c=>this.change({ailments:n.ailments.map(({id:m})=>m).filter(m=>t.includes(m)!==(m===c))});return l`<section class="panel box">
<header>
<h2>${r.say("lobby.pieces")}</h2>
<select aria-label=${r.say("lobby.edition")} @change=${a}>
${i.editions.map(c=>l`<option value=${c.id} .selected=${c===n}>${r.name("edition",c)}</option>`)}
</select>
</header>
<div class="picker">
${n.ailments.map(c=>l`<button
title="${r.ailment(c)} · ${r.money(c.fee,n.currency)}"
aria-label=${r.ailment(c)}
aria-pressed=${t.includes(c.id)}
@click=${()=>s(c.id)}
>
${x(c)}
</button>`)}
</div>
</section>`}};p([f({attribute:!1})],W.prototype,"screen",2),p([y()],W.prototype,"changes",2),p([y()],W.prototype,"expanded",2);var Zt=new Map;function Me(o){try{return Zt.get(o)??localStorage.getItem(`operation-${o}`)}catch{return null}}function Re(o,e){try{localStorage.setItem(`operation-${o}`,e)}catch{Zt.set(o,e)}}var N=class extends D{constructor(){super(...arguments);this.narrow=!1;this.chosen=Me("table")}scheduleUpdate(){return this.language=this.hass?.language??"en",super.scheduleUpdate()}willUpdate(t){let n=t.get("hass");this.hass&&(!this.hasUpdated||n&&n.devices!==this.hass.devices)&&Nt(this.hass.connection).then(r=>this.tables=r,()=>this.tables??=[])}render(){let{hass:t,tables:n}=this;if(!t||!n)return"";let r=n.find(({device_id:i})=>i===this.chosen)??n[0];return l`<operation-theatre
.connection=${t.connection}
.language=${t.language}
.admin=${t.user?.is_admin??!1}
.deviceId=${r?.device_id}
.menuButton=${this.narrow||t.dockedSidebar==="always_hidden"}
>${n.length>1?this.tableChoice(n,r):""}</operation-theatre>`}tableChoice(t,n){let r=i=>Re("table",this.chosen=q(i));return l`<select slot="title" aria-label=${this.texts.say("editor.device_id")} @change=${r}>
${t.map(i=>l`<option value=${i.device_id} .selected=${i===n}>${i.name}</option>`)}
</select>`}};N.styles=te`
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
`,p([f({attribute:!1})],N.prototype,"hass",2),p([f({type:Boolean})],N.prototype,"narrow",2),p([y()],N.prototype,"tables",2),p([y()],N.prototype,"chosen",2);var le=g(`svg{stroke-linecap:round;stroke-linejoin:round}.patient{display:block;width:100%;height:100%;overflow:visible}.pillow{fill:color-mix(in srgb,#fff 90%,var(--surface));stroke:#2bb3a666;stroke-width:4}.cavity{--mark: #ffd93b}.cavity.missing{--mark: #ff5a4f}.halo{fill:var(--mark);opacity:.45;animation:breathe 1.1s ease-in-out 110 alternate}.spotlight{fill:#fffbe0;stroke:var(--mark);stroke-width:9}.pointer{fill:var(--mark);stroke:#43283c;stroke-width:5;animation:point .7s ease-in-out 170 alternate}.missing .content{opacity:.5}.patient .eyes{animation:blink 5s 24}.head.ouch{animation:wince .5s ease-out}.head.happy{animation:nod .9s ease-in-out 2}.snore{animation:point 1.8s ease-in-out 66 alternate}@keyframes breathe{to{scale:1.2;opacity:.25}}@keyframes point{to{translate:0 -12px}}@keyframes blink{0%,95%,to{scale:1 1}97.5%{scale:1 .1}}@keyframes wince{25%{rotate:-5deg}65%{rotate:4deg}}@keyframes nod{50%{rotate:4deg}}
`);var De=g(`:host{display:block;--page: var(--primary-background-color, #fafafa);--surface: var(--card-background-color, #fff);--text: var(--primary-text-color, #212121);--muted: color-mix(in srgb, var(--text) 70%, var(--surface));--tint: color-mix(in srgb, var(--text) 6%, var(--surface));--line: color-mix(in srgb, var(--text) 15%, var(--surface));--accent: #0b7f76;--accent-tint: color-mix(in srgb, #2bb3a6 20%, var(--surface));--good: #17833f;--bad: #d4302a;--gold: #ffd24a;--on-gold: #4a3200;--seat: var(--accent);--shadow: 0 0 0 1px color-mix(in srgb, var(--text) 8%, transparent), 0 .1em .5em #00000014;color:var(--text);font-family:ui-rounded,var(--ha-font-family-body, Roboto),sans-serif;line-height:1.25}*{box-sizing:border-box;min-width:0}h1,h2,h3,p,ol,ul{margin:0;padding:0;list-style:none;overflow-wrap:break-word}h1,h2,h3,b{font-weight:900}h2{font-size:1.2em}h3{font-size:1em}.hint{color:var(--muted);font-size:.88em}.name{overflow:hidden;font-weight:700;text-overflow:ellipsis;white-space:nowrap}.name.long{font-size:.8em;line-height:1.1;overflow-wrap:anywhere;white-space:normal}.icon,.piece,.badge{flex:none;width:1.35em;height:1.35em;vertical-align:middle}.icon{fill:none;stroke:currentColor;stroke-width:2.2}.icon-crown{fill:var(--gold);stroke:#b97d00;stroke-width:1.6}.badge{width:2.2em;height:2.2em;fill:var(--seat)}.badge path{fill:#fff;fill-rule:evenodd;stroke:#fff;stroke-width:1.6}.portrait{flex:none;overflow:visible}.ring{flex:none}@media(prefers-reduced-motion:reduce){*{animation:none!important;transition:none!important}}
`);var Qt=g(`.scoreboard{display:grid;gap:.7em;padding:1em}header{display:flex;align-items:center;gap:.8em}header>svg{width:3.6em;height:3.2em}header>.portrait{scale:1.25}header div{flex:1}.ring{width:3.2em}.scores [aria-current=false]{background:var(--tint);box-shadow:none}
`);var Ne=g(`.scores{display:grid;gap:.35em}.scores li{display:grid;grid-template-columns:auto 1fr auto;align-items:center;column-gap:.5em;padding:.4em .7em .4em .45em;border-radius:.9em;background:var(--surface);box-shadow:var(--shadow)}.scores [aria-current=true]{background:color-mix(in srgb,var(--seat) 16%,var(--surface));box-shadow:inset 0 0 0 .15em var(--seat)}.scores li:has(.cards) .badge{grid-row:span 2}.score{display:flex;align-items:center;gap:.2em;font-weight:900;white-space:nowrap}.cards{display:flex;flex-wrap:wrap;grid-column:2 / -1;gap:.15em;margin-top:.15em}.cards .piece{width:1.55em;height:1.55em;padding:.08em;border-radius:.3em;background:#ffeeb3}.vitals{--sign: #4be39b;--beat: 1.1s;display:grid;grid-template-columns:1fr auto;align-items:center;gap:.3em .7em;padding:.6em .8em;border:.2em solid #3c5566;border-radius:1em;background:#0d202b;color:var(--sign);font-weight:900}.vitals.weak{--sign: var(--gold);--beat: .8s}.vitals.critical{--sign: #ff8077;--beat: .55s}.vitals operation-countdown{font-size:2em}.pulse{width:100%;height:2.4em;-webkit-mask:linear-gradient(90deg,#0000,#000 40%);mask:linear-gradient(90deg,#0000,#000 40%)}.pulse path{fill:none;stroke:currentColor;stroke-width:2;animation:heartbeat var(--beat) linear 1200}.hearts{display:flex;flex-wrap:wrap;grid-column:1 / -1;align-items:center;gap:.1em;font-size:1.15em}.hearts .icon{display:block;stroke:#6c8494}.hearts .full .icon{fill:#ff5d73;stroke:#ff5d73}.calls h3{margin-bottom:.3em;color:var(--muted);font-size:.88em}.calls li{display:grid;grid-template-columns:auto 1fr auto;align-items:center;gap:.5em;width:100%;height:2.1em;font-size:.92em}.calls .piece{font-size:1.25em}.verdict{display:flex;align-items:center;gap:.2em;color:var(--muted);font-weight:700;white-space:nowrap}.success .verdict{color:color-mix(in srgb,#1fae56 68%,var(--text))}.buzz .verdict,.time_up .verdict{color:color-mix(in srgb,#f0443c 72%,var(--text))}@keyframes heartbeat{to{translate:-60px}}
`);var Jt=de(class extends xe{constructor(){super(...arguments),this.key=_t}render(o,e){return this.key=o,e}update(o,[e,t]){return e!==this.key&&(Rt(o),this.key=e),t}});var I=400,Ie=500,ce=112,K=25,eo=27,mn=11,dn=20,to=[[[130,425],[235,385],[270,305],[200,235],[150,175],[150,96]],[[90,430],[230,430],[305,370],[255,300],[130,280],[95,215],[145,160],[150,96]],[[75,438],[270,440],[330,385],[270,330],[120,335],[70,275],[120,222],[225,222],[268,170],[268,96]],[[200,345],[120,352],[66,400],[120,447],[280,447],[338,385],[322,280],[240,244],[130,255],[66,220],[78,170],[78,96]]],pn=[[150,440],[136,365],[200,305],[262,245],[250,178]],O=(o,e)=>Math.hypot(o[0]-e[0],o[1]-e[1]),Oe=(o,e,t)=>[o[0]+(e[0]-o[0])*t,o[1]+(e[1]-o[1])*t];function oo(o,e=4){if(!e)return o;let t=o.slice(1).flatMap((n,r)=>[Oe(o[r],n,.25),Oe(o[r],n,.75)]);return oo([o[0],...t,o.at(-1)],e-1)}function no(o,e){let t=i=>Math.log(Math.max(1,i)),n=t(Math.min(...e)),r=Math.max(t(Math.max(...e))-n,Math.log(4));return Math.min(1,Math.max(0,(t(o)-n)/r))}function ro({id:o,kind:e},t){let n=e==="stretch"?pn:to[Math.round(t*(to.length-1))],r=kt(o)%2,i=oo(n.map(([a,s])=>[r?I-a:a,s]));return{line:e==="fit"?i.reverse():i,clearance:eo+(mn-eo)*t}}function pt({line:o},e){let t=o[0];for(let n=1;n<o.length;n++){let[r,i]=[o[n-1],o[n]],a=(e[0]-r[0])*(i[0]-r[0])+(e[1]-r[1])*(i[1]-r[1]),s=Oe(r,i,Math.min(1,Math.max(0,a/O(r,i)**2)));O(s,e)<O(t,e)&&(t=s)}return t}var ut=(o,e)=>O(pt(o,e),e)/o.clearance;function io(o,e,t){let n=Math.ceil(O(e,t)),r=o.line.at(-1);for(let i=1;i<=n;i++){let a=Oe(e,t,i/n);if(r[1]<ce&&a[1]<ce||O(a,r)<=dn)return{at:r,result:"done"};if(ut(o,a)>1)return{at:a,result:"touch"}}return{at:t}}var E=(o,e)=>o?.ailments.find(t=>t.id===e),F=(o,e)=>e.flatMap(t=>E(o,t)??[]),j=({players:o,attempt:e})=>o.find(t=>t.seat===e?.seat),L=({texts:o,state:e},t)=>o.money(t,e.game?.currency??""),V=({send:o,state:e},t,n)=>o(t,{attempt:e.attempt?.number,...n});function un(o,e,t){let{texts:n,state:r}=o,i=F(r.game,e.specialist_cards),a=n.say("specialist_for",{ailments:n.list(i.map(s=>n.ailment(s)))});return l`<li style=${G(e.seat)} aria-current=${e.seat===r.attempt?.seat}>
${C(e.seat)} ${oe(e.name)}
<span class="score">${t?h("crown"):""}${L(o,e.score)}</span>
${i.length?l`<span class="cards" role="img" aria-label=${a} title=${a}>
${i.map(x)}
</span>`:""}
</li>`}function Le(o){let{players:e,game:t}=o.state,n=Math.max(1,...e.map(i=>i.score)),r=t?.mode==="classic"&&e.length>1;return l`<ul class="scores of-${e.length}" aria-label=${o.texts.say("scores")}>
${e.map(i=>un(o,i,r&&i.score===n))}
</ul>`}var fn="h14l3-4 3 4h5l3 5 4-20 4 24 3-9h6q4-7 8 0h7",ao=12;function Be({texts:o,state:{team:e},since:t}){if(!e)return"";let{buzzes_allowed:n,buzzes_left:r}=e,i=Math.min(r/n,e.remaining/e.time_limit),a=Array.from({length:n>ao?1:n},(s,c)=>l`<span class=${c<r?"full":""}>${h("heart")}</span>`);return l`<section
class="vitals ${i<=.25?"critical":i<=.5?"weak":""}"
aria-label=${o.say("vitals")}
>
<svg class="pulse" viewBox="0 0 600 32" preserveAspectRatio="xMinYMid slice" aria-hidden="true">
<path d="M0 20${fn.repeat(11)}" />
</svg>
<operation-countdown
.remaining=${e.remaining}
.since=${t??0}
.running=${t!==void 0&&e.ends_at!==null}
></operation-countdown>
<div class="hearts" role="img" aria-label=${o.say("buzzes_left",{count:r})}>
${a}${n>ao?r:""}
</div>
</section>`}var hn={success:"check",buzz:"bolt",time_up:"clock",skipped:"skip",retired:"close"};function gn(o,e){let{texts:t,state:n}=o,r=E(n.game,e.ailment),i=r?t.ailment(r):"",a=t.say(`call.${e.type}`,{fee:L(o,e.fee??0)});return l`<li class=${e.type}>
<span role="img" aria-label=${i} title=${i}
>${r?x(r):h("tweezers")}</span
>
<bdi class="name">${e.type==="retired"?i:e.player}</bdi>
<span class="verdict">${h(hn[e.type]??"flag")}${a}</span>
</li>`}var Ge=o=>l`<section class="calls">
<h3>${o.texts.say("calls")}</h3>
${o.state.calls.length?l`<ol>
${[...o.state.calls].reverse().map(e=>gn(o,e))}
</ol>`:l`<p class="hint">${o.texts.say("calls.none")}</p>`}
</section>`;function bn({texts:o,state:e},{target:t,choose:n}){return n?l`<div class="picker" role="group" aria-label=${o.say("choose_piece")}>
${F(e.game,e.remaining).map(r=>l`<button
aria-label=${o.ailment(r)}
title=${o.ailment(r)}
aria-pressed=${r.id===t?.id}
@click=${()=>n(r.id)}
>
${x(r)}
</button>`)}
</div>`:""}function yn(o,e){let{texts:t,state:n,records:r}=o,{attempt:i,game:a}=n,c=se(r,j(n)?.name??"")?.ailments.find(({id:d})=>d===e?.id)?.best_times[a.played_on],m=i?.forgiven_left;return l`<div class="facts">
${e?l`<span class="fee">${L(o,i?.ailment&&i.fee||e.fee)}</span>`:""}
${m?l`<span class="fact">${h("shield")}${t.say("forgiven_left",{count:m})}</span>`:""}
${c?l`<span class="fact best"
>${h("clock")}${t.say("best_time",{time:t.seconds(c)})}</span
>`:""}
</div>`}function so(o,e){let{texts:t,state:n}=o,r=j(n),{target:i}=e;if(!r||n.phase==="setup"||n.phase==="replace")return l`<section class="turn">
<header>
${h("tweezers")}
<h2>${t.say(n.phase==="setup"?"setup.title":"replace.title")}</h2>
</header>
<div class="needed">${F(n.game,n.missing).map(x)}</div>
</section>`;let{role:a}=n.attempt;return l`<section class="turn ${a}">
<header>
${C(r.seat)}
<div>
<small>${a==="specialist"?h("star"):""}${t.say(`role.${a}`)}</small>
<h2 class=${r.name.length>14?"long":""}><bdi>${r.name}</bdi></h2>
</div>
</header>
<div class="operation">
<div class="plate">${i?x(i):h("tweezers")}</div>
<div class="about">
<small>${i?t.say(`kind.${i.kind}`):""}</small>
<h3>${i?t.ailment(i):t.say("any_piece")}</h3>
${yn(o,i)}
</div>
</div>
${bn(o,e)}
</section>`}function vn({handover:o,game:e,players:t}){return o?.waits_for==="tweezers"?"prompt.tweezers":o?.reason==="nobody_playing"||o?.reason==="piece_back"?`prompt.${o.reason}`:o?.waits_for==="begin"?"prompt.manual":e?.played_on==="screen"||t.length===1?"prompt.get_ready":"prompt.pass"}function wn({game:o,attempt:e},t){return o?.played_on==="screen"?`prompt.screen.${t?.kind??"remove"}`:e?.by_hand||e?.touch_by_hand?"prompt.by_hand":"prompt.operating"}function ft({texts:o,state:e},t){let{phase:n,paused:r,game:i,missing:a}=e;if(r)return o.say(`prompt.paused.${r}`)||o.say("prompt.paused.referee");if(n==="ready")return o.say(vn(e),{name:j(e)?.name??""});if(n==="operating")return o.say(wn(e,t));if(n==="settling")return o.say("prompt.settling");let s=o.list(F(i,a).map(m=>o.ailment(m))),c=a.length;return o.say(c>3?"prompt.missing_many":"prompt.missing",{count:c,ailments:s})}var ht=(o,e)=>V(o,"succeed",k(o.state.game.mode)?{ailment:e?.id}:{});function xn(o,e){let{texts:t,state:n,send:r}=o,{phase:i,attempt:a,game:s}=n;return n.paused?[u(t.say("resume"),"play",()=>r("resume"),"big primary")]:i==="ready"?[u(t.say("begin"),"play",()=>V(o,"begin"),"big seat")]:i==="setup"||i==="replace"?[u(t.say("pieces_in"),"check",()=>r("pieces_in"),"big")]:s?.played_on!=="toy"?[]:[a?.by_hand?u(t.say("got_it"),"check",()=>ht(o,e),"big good"):"",a?.touch_by_hand?u(t.say("buzz"),"bolt",()=>V(o,"touch"),"big bad"):""].filter(Boolean)}function gt({texts:o,state:e,since:t}){let{timer:n,handover:r,game:i,paused:a}=e,s=r?.waits_for==="countdown"&&!a?r.remaining:null;return s===null&&!n?"":l`<operation-countdown
class="ring"
aria-label=${o.say(s===null?"time_left":"starts_in")}
.remaining=${s??n.remaining}
.total=${s===null?n.limit:Math.max(s,i?.handover??0,1)}
.since=${t??0}
.running=${t!==void 0&&(s!==null||n.ends_at!==null)}
.gentle=${s!==null}
></operation-countdown>`}function lo(o,e){return l`<section class="prompt">
${gt(o)}
<p>${ft(o,e)}</p>
</section>
<div class="actions">${xn(o,e)}</div>`}function co(o,e,t){let{game:n,attempt:r,remaining:i}=o;return r?.ailment||!r?.by_hand?{target:E(n,r?.ailment)}:{target:E(n,i.find(a=>a===e)??i[0]),choose:t}}function mo({paused:o,phase:e},t){return o?"asleep":t?.mood??(e==="operating"||e==="settling"?"worried":"calm")}function $n({texts:o,state:e,info:t},{moment:n,report:r},i){let[a,s]=[e.game,e.attempt],m=(t.editions.find(({id:b})=>b===a.edition)??a).ailments.map(({fee:b})=>b),d=k(a.mode);return Jt(`${s.number} ${i.id}`,l`<operation-tweezers
.ailment=${i}
.level=${no(s.ailment&&s.fee||i.fee,m)}
.mood=${mo(e,n)}
.label=${o.say("tweezers",{ailment:o.ailment(i)})}
.report=${b=>r(b,{attempt:s.number,...d&&b==="succeed"&&{ailment:i.id}})}
></operation-tweezers>`)}function _n(o,e){let{texts:t,state:n}=o,{game:r,phase:i,paused:a,remaining:s,missing:c}=n;return r.played_on==="screen"&&i==="operating"&&!a&&e.target?$n(o,e,e.target):ie({mood:mo(n,e.moment),label:t.say("patient",{count:s.length}),ailments:r.ailments,present:i==="settling"?s.filter(m=>m!==e.target?.id):s,target:c.length||a||i==="settling"?null:e.target?.id,missing:c})}var bt=(o,{text:e,event:t})=>o.texts.say(e,{name:t.player??"",fee:L(o,t.fee??0)}),kn={good:"check",bad:"bolt",mild:"shield"},Sn=(o,e)=>e&&l`<div class="callout ${e.tone}">
${h(e.event.type==="time_up"?"clock":kn[e.tone])}
<span>${bt(o,e)}</span>
</div>`,yt=o=>u(o.texts.say("undo"),"undo",()=>V(o,"undo"),"",o.state.can_undo);function po(o,e){let{texts:t,state:n,send:r,open:i}=o,a=n.game.ailments.length-n.game.retired.length,s=n.missing.length?void 0:n.attempt?.seat;return l`<div class="play" style=${s?G(s):""}>
<div class="column">${so(o,e)}${lo(o,e.target)}</div>
<div class="stage ${e.moment?.tone??""}">${_n(o,e)}${Sn(o,e.moment)}</div>
<div class="column">
${Be(o)}${Le(o)}
<label class="progress">
${t.say("operations_left",{count:n.remaining.length})}
<progress max=${a} value=${a-n.remaining.length}></progress>
</label>
${Ge(o)}
<div class="referee">
${yt(o)} ${u(t.say("pause"),"pause",()=>r("pause"),"",!n.paused)}
${u(t.say("referee"),"whistle",()=>i("referee"))}
</div>
</div>
</div>`}var Tn=Array.from({length:44},(o,e)=>`left:${e*37%100}%;--hue:${e*47};--fall:${3+e*7%5/2}s;--wait:${e*13%22/7}s`);function ue({texts:o,state:e}){let{team:t,game:n,players:r,winners:i,remaining:a}=e;if(t?.outcome==="lost")return o.say("finale.lost");if(t&&!a.length)return o.say("finale.won");let s=r.filter(({seat:c})=>i.includes(c)).map(({name:c})=>c);return t||!s.length?o.say("finale.over"):r.length===1&&n?o.say(a.length?"finale.over":"finale.solo",{name:s[0]}):o.say("finale.winners",{count:s.length,names:o.list(s)})}function Pn({texts:o,state:e,records:t}){let{team:n,game:r,players:i,remaining:a}=e;if(n?.outcome==="lost")return o.say(n.buzzes_left?"finale.no_time":"finale.no_buzzes");if(n&&!a.length)return o.say("buzzes_left",{count:n.buzzes_left});let s=r.ailments.length-a.length-r.retired.length,c=k(r.mode)&&se(t,i[0].name)?.solo_bests.find(d=>d.mode===r.mode&&d.played_on===r.played_on&&d.operations===s),m=o.say("finale.cured",{count:s});return c?`${m} \xB7 ${o.say("best_time",{time:o.seconds(c.seconds)})}`:m}function zn(o,e){let{players:t,winners:n,team:r}=o.state,i=Math.max(1,...t.map(({score:c})=>c)),a=1+t.filter(({score:c})=>c>e.score).length,s=n.includes(e.seat);return l`<li
class=${s?"winner":""}
style="${G(e.seat)};--share:${r?.6:e.score/i}"
>
${s?h("crown"):""}${C(e.seat)} ${oe(e.name)}
<div class="block">
<b>${r?h("heart"):t.length>1?a:h("star")}</b>${L(o,e.score)}
</div>
</li>`}function uo(o,e){let{texts:t,state:n,send:r}=o,i=n.winners.length>0,a=ue(o),s=[...n.players].sort((c,m)=>n.team?0:m.score-c.score);return l`<div class="finale">
<div class="stage ${i?"cheering":""}">
${ie({mood:i?"happy":"dizzy",label:t.say("patient",{count:n.remaining.length}),ailments:n.game.ailments,present:n.remaining,mended:!0})}
</div>
<section class="result">
<h2 class=${a.length>32?"long":""}>${a}</h2>
<p>${Pn(o)}</p>
<ol class="podium of-${s.length}" aria-label=${t.say("scores")}>
${s.map(c=>zn(o,c))}
</ol>
<div class="again">
${u(t.say("rematch"),"rematch",()=>r("rematch"),"big primary")}
${u(t.say("new_game"),"plus",e)}${yt(o)}
</div>
</section>
${i?l`<div class="confetti" aria-hidden="true">
${Tn.map(c=>l`<i style=${c}></i>`)}
</div>`:""}
</div>`}var fe=class extends U{render(){let{texts:e}=this,{table:t,trouble:n,since:r}=this.feed,i=t?.link==="protocol_mismatch"?null:t?.state,a=i?.game&&{texts:e,state:i,since:n?void 0:r};return l`<div class="scoreboard" lang=${e.language} style=${G(i?.attempt?.seat??1)}>
<header>
${n?this.line($("asleep"),e.say(`trouble.${n}`)):this.summary(i)}
${a?gt(a):""}
</header>
${a?[Be(a),Le(a)]:""}
</div>`}line(e,t,n=this.feed.table?.name){return l`${e}
<div role="status">
<h2>${t}</h2>
<p class="hint">${n}</p>
</div>`}summary(e){let{texts:t}=this;if(!e.game)return this.line($("calm"),t.say("no_game"));if(e.phase==="finished")return this.line($(e.winners.length?"happy":"dizzy"),ue({texts:t,state:e}));if(e.paused)return this.line($("asleep"),t.say("paused"));let n=j(e);if(!n||e.phase==="setup")return this.line($("calm"),t.say("setup.title"));let r=E(e.game,e.attempt.ailment);return this.line(r?x(r):$("worried"),`${t.say(`role.${e.attempt.role}`)} ${n.name}`,r?t.ailment(r):t.say("operations_left",{count:e.remaining.length}))}};fe.styles=[De,le,Ne,Qt];var Cn=500,An=6e3,fo={capture:!0,handleEvent(o){o.detail>1&&o.target.closest("button")&&(o.stopPropagation(),o.preventDefault())}},He=class{constructor(e,t){this.host=e;this.feed=t;this.waits=0;this.tap=async(e,t)=>{if(this.busy)return!1;let n=this.send(e,t);return this.ignoreTaps(n),n};this.send=async(e,t={})=>{this.refuse(void 0);try{return await this.feed.request("operation/card/command",{action:e,arguments:t}),!0}catch(n){let r={...n};return r.code!=="stale_attempt"&&this.refuse(r),!1}}}get busy(){return this.waits>0}refusalText(e){if(!this.refusal)return"";let t=`error.${this.refusal.code}`;return nt(t)?e.say(t):this.refusal.message??e.say("error.no_answer")}async ignoreTaps(e){this.waits++,this.host.requestUpdate(),await Promise.all([e,new Promise(t=>setTimeout(t,Cn))]),this.waits--,this.host.requestUpdate()}refuse(e){clearTimeout(this.refusalTimer),this.refusal=e,e&&(this.refusalTimer=setTimeout(()=>this.refuse(void 0),An)),this.host.requestUpdate()}};var ho=523,En=659,Y=784,Ue=1047,Mn=1319,Rn={buzz:{wave:"sawtooth",volume:.16,notes:[[104,0,.6],[110,0,.6],[156,0,.6]]},oops:{wave:"triangle",volume:.3,notes:[[392,0,.12],[294,.1,.2]]},tick:{wave:"sine",volume:.2,notes:[[880,0,.1],[880,.25,.1]]},go:{wave:"sine",volume:.2,notes:[[Y,0,.1],[Ue,.1,.2]]},sigh:{wave:"triangle",volume:.3,notes:[[392,0,.25],[349,.25,.25],[262,.5,.6]]},cheer:{wave:"triangle",volume:.25,notes:[[ho,0,.15],[En,.09,.15],[Y,.18,.15],[Ue,.27,.45]]},fanfare:{wave:"triangle",volume:.2,notes:[[Y,.6,.13],[Y,.75,.13],[Y,.9,.13],[Ue,1.05,.4],[Y,1.45,.15],[Mn,1.62,1],[Ue,1.62,1],[Y,1.62,1],[ho,1.62,1]]}},X,Z=()=>Me("sound")!=="off";function go(o){Re("sound",o?"on":"off"),Fe()}function Fe(){Z()&&(X??=new AudioContext).resume()}function vt(o){if(!Z()||(X??=new AudioContext,X.state!=="running"))return;let{wave:e,volume:t,notes:n}=Rn[o];for(let[r,i,a]of n){let s=X.currentTime+i,c=new GainNode(X,{gain:0});c.gain.setValueAtTime(0,s).linearRampToValueAtTime(t,s+.01).setValueAtTime(t,s+a*.6).linearRampToValueAtTime(0,s+a);let m=new OscillatorNode(X,{type:e,frequency:r});m.connect(c).connect(X.destination),m.start(s),m.stop(s+a)}}var Dn={buzz:{tune:"buzz",callout:{text:"moment.buzz",mood:"ouch",tone:"bad"}},touch_forgiven:{tune:"oops",callout:{text:"moment.forgiven",mood:"worried",tone:"mild"}},time_up:{tune:"sigh",callout:{text:"moment.time_up",mood:"dizzy",tone:"bad"}},success:{tune:"cheer",callout:{text:"moment.success",mood:"happy",tone:"good"}},run_restarted:{callout:{text:"moment.restart",mood:"ouch",tone:"bad"}},attempt_started:{tune:"go"},time_warning:{tune:"tick"}},Nn=2200,On=6e3,bo=400,je=class{constructor(e){this.host=e;this.changedAt=-1/0}react(e){let{tune:t,callout:n}=Dn[e.type]??{},r=performance.now()-this.changedAt<bo;t&&!(t==="go"&&r)&&vt(t),n&&this.show({...n,event:e}),e.type==="game_over"&&vt(e.outcome==="lost"?"sigh":"fanfare"),e.type==="personal_best"&&this.celebrate(e),["undone","game_started","game_aborted"].includes(e.type)&&(this.show(void 0),this.celebrate(void 0))}show(e){clearTimeout(this.momentTimer);let t=this.changedAt+bo-performance.now();if(t>0){this.momentTimer=setTimeout(()=>this.show(e),t);return}(e??this.moment)&&(this.changedAt=performance.now()),this.moment=e,e&&(this.momentTimer=setTimeout(()=>this.show(void 0),Nn)),this.host.requestUpdate()}celebrate(e){clearTimeout(this.bestTimer),this.personalBest=e,e&&(this.bestTimer=setTimeout(()=>this.celebrate(void 0),On)),this.host.requestUpdate()}};var Q;function yo({id:o,text:e,language:t},n){if(o===Q?.id)return;if(!Z()||!window.speechSynthesis)return n();let r=new SpeechSynthesisUtterance(e);r.lang=t,r.onend=r.onerror=n,Q&&Ve(Q.id),Q={id:o,utterance:r},speechSynthesis.speak(r)}function Ve(o=Q?.id){Q&&o===Q.id&&speechSynthesis.cancel()}var vo=g(`.finale{position:relative;display:grid;grid-template:minmax(6em,1fr) auto / minmax(0,1fr);gap:1em;height:100%;padding:.3em 1em 1em;overflow:hidden auto}.cheering .patient{animation:hop .7s ease-in-out 6}.result{z-index:1;display:flex;flex-direction:column;justify-content:safe center;gap:.5em;text-align:center}.result h2{font-size:2.2em;line-height:1.05;text-wrap:balance;animation:pop .5s ease-out}.result h2.long{font-size:1.4em}.result>p{color:var(--muted);font-size:1.1em;font-weight:700}.podium{display:flex;align-items:end;justify-content:center;gap:.4em;margin:.4em 0 .8em;border-bottom:.25em solid var(--line);--rise: 3em}.podium:is(.of-5,.of-6){font-size:.78em}.podium li{display:grid;flex:0 1 8em;grid-template-columns:minmax(0,1fr);justify-items:center;gap:.15em}.podium .name{max-width:100%}.podium .icon-crown{margin-bottom:-.4em;font-size:1.9em;rotate:-8deg;z-index:1}.podium .winner .badge{font-size:1.4em}.block{width:100%;height:calc(3.8em + var(--share) * var(--rise));padding-top:.3em;border-radius:.8em .8em 0 0;background:var(--seat);box-shadow:inset 0 .25em #ffffff40;color:#fff;font-weight:700;overflow-wrap:normal;transform-origin:bottom;animation:rise .7s ease-out}.block b{display:block;font-size:1.7em}.again{display:grid;grid-template-columns:1fr 1fr;gap:.6em;width:min(100%,26em);margin-inline:auto}.again .big{grid-column:span 2}.confetti{position:absolute;inset:0;overflow:hidden;pointer-events:none}.confetti i{position:absolute;top:-1.5em;width:.6em;height:1em;border-radius:.15em;background:hsl(var(--hue) 90% 60%);animation:fall var(--fall) var(--wait) linear 3}.confetti i:nth-child(3n){height:.6em;border-radius:50%}@container theatre (aspect-ratio >= .9) and (width >= 600px){.finale{grid-template:minmax(0,1fr) / minmax(0,1fr) minmax(0,1.5fr);max-width:70em;margin:auto;gap:2em}}@container theatre (aspect-ratio >= .9) and (width >= 600px) and (height >= 520px){.result h2{font-size:3.6em}.result h2.long{font-size:2.2em}.podium{--rise: 6em;font-size:1.25em}.podium:is(.of-5,.of-6){font-size:1.05em}}@container theatre (height < 440px){.result{font-size:.85em}.podium{--rise: 1.2em;margin:0}}@keyframes hop{50%{rotate:2.5deg;scale:.96}}@keyframes rise{0%{scale:1 0}}@keyframes fall{to{translate:3em 105cqh;rotate:620deg}}
`);var wo=g(`.steps li{display:flex;align-items:center;gap:.9em;padding:.45em 0}.steps svg{width:5em;height:3.3em}.steps .icon{fill:var(--gold);stroke:#b97d00;stroke-width:1.2}
`);var xo=g(`operation-lobby{display:grid;grid-template:minmax(0,1fr) auto / minmax(0,1fr);height:100%}.form .stage{display:none}.form{display:grid;align-content:start;gap:.8em;padding:.3em .8em .8em;overflow:auto}.panel{display:flex;flex-direction:column;gap:.65em;padding:.9em;border-radius:1.2em;background:var(--surface);box-shadow:var(--shadow)}.who{container-type:inline-size}.who .round{width:2.3em;min-height:2.3em}.who .player{gap:.25em}.who .hint{display:flex;gap:.5em}.spare,.spare>div{display:none}@container (height < 15em){.spare li:nth-child(n+3){display:none}}@container (height >= 9em){.spare>div{display:block;padding:.7em .8em .4em;border-radius:.9em;background:var(--tint);font-size:.82em}.spare .steps li{gap:.5em;padding:.25em 0}.spare .steps svg{width:3.6em;height:2.5em}}.arrange{display:flex;flex:none;justify-content:end;width:4.6em;color:var(--muted)}@container (width < 28em){.who .toggle{flex-direction:column;gap:0;padding:0 .4em;border-radius:.7em}.who .toggle span{font-size:.72em;line-height:1}.who .round{width:2em}.arrange{width:4em}}.fair-play{display:grid;gap:.6em;margin:.5em 0;padding:.7em;border:1px solid var(--line);border-radius:.9em}.chips{display:flex;flex-wrap:wrap;gap:.35em;font-size:.92em}.chips .quiet{max-width:11em;background:var(--accent-tint);box-shadow:none}.chips span{overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.box header{display:flex;align-items:center;justify-content:space-between;gap:.6em}.box h2{flex:none}.box select{font-size:.92em}.box [aria-pressed=false] .piece{opacity:.35;filter:grayscale(1)}operation-lobby footer{display:flex;flex-wrap:wrap;gap:0 .6em;padding:.6em .8em .8em}operation-lobby footer p{width:100%;color:color-mix(in srgb,#f0443c 72%,var(--text));font-weight:700;line-height:1.8;text-align:center}operation-lobby footer .button{flex:auto;padding-inline:.5em}operation-lobby footer .primary{flex-grow:3}@container theatre (aspect-ratio >= .9) and (width >= 600px){operation-lobby{grid-template:minmax(9em,auto) minmax(9em,auto) min-content / minmax(0,1fr) minmax(0,1.5fr);gap:.8em;max-width:84em;margin:auto;padding:.3em 1em 1em}.form{display:contents}.form>.column{display:flex;flex-direction:column;grid-area:1 / 1 / -1;gap:.8em}.form .stage{display:block;flex:1}.panel{min-height:0;overflow:auto}.box{max-height:max(45%,12em)}.box .picker{grid-template-columns:repeat(auto-fill,minmax(max(2.1em,12%),1fr));gap:.2em}.spare{display:grid;flex:1;align-content:end;container-type:size}.rules{justify-content:space-between}.rules .tiles{display:flex;flex:1 0 auto;flex-direction:column}.rules .tiles div{flex:1}operation-lobby footer{grid-column:2 / -1;padding:0}}@container theatre (aspect-ratio >= .9) and (600px <= width < 740px){.tiles label{flex-direction:row;gap:.3em;padding-block:0}.who .spare{display:none}}@container theatre (aspect-ratio >= .9) and (width >= 740px){operation-lobby{grid-template:minmax(0,1fr) auto / minmax(0,.9fr) minmax(0,1.15fr) minmax(0,1.05fr)}}@container theatre (aspect-ratio >= .9) and (width >= 740px) and (height >= 590px){.tiles .icon{font-size:1.5em}.tiles div{display:grid;grid-template-columns:1fr 1fr}.rules .tiles:has(label:nth-child(3)) label{flex-direction:row;gap:.4em}}
`);var $o=g(`.play{display:flex;flex-direction:column;gap:.5em;height:100%;padding:.2em .8em .7em;overflow:hidden auto}.play>.stage{flex:1;min-height:13em;transition:border-color .3s,box-shadow .3s}.stage.bad{border-color:#f0443c;box-shadow:0 0 1.2em #ff3b30b3}.stage.good{border-color:#2fbf68}.callout{position:absolute;inset:auto 0 3%;display:flex;align-items:center;gap:.4em;width:fit-content;max-width:94%;margin:auto;padding:.45em .9em;border:.14em solid #fff;border-radius:1.2em;background:var(--good);box-shadow:0 .2em .8em #0006;color:#fff;font-size:1.45em;font-weight:900;overflow-wrap:break-word;rotate:-2deg;pointer-events:none;animation:pop .3s ease-out}operation-tweezers+.callout{inset:1% 0 auto;font-size:1.15em}.callout.bad{background:var(--bad)}.callout.mild{background:var(--gold);color:var(--on-gold)}.referee{display:flex;gap:.4em}.referee .button{flex:auto;padding-inline:.3em;font-size:.92em}.progress{display:grid;gap:.3em;margin-top:.3em;color:var(--muted);font-size:.88em;font-weight:700}progress{width:100%;height:.6em;overflow:hidden;border:0;border-radius:1em;background:var(--line);appearance:none}::-webkit-progress-bar{background:none}::-webkit-progress-value{background:#2bb3a6}::-moz-progress-bar{background:#2bb3a6}@container theatre (aspect-ratio < .9) or (width < 600px){.play>.column{display:contents}.play>.column>*{flex:none}.play .calls,.progress,.fact.best{display:none}.play .vitals,.play .scores{order:-1}.play .prompt,.actions,.referee{order:1}.play .scores{grid-template-columns:repeat(2,1fr);font-size:.88em}.play .of-1{grid-template-columns:1fr}.play .scores:is(.of-3,.of-5,.of-6){grid-template-columns:repeat(3,1fr);font-size:.8em}.play .scores li{column-gap:.3em;padding:.3em .4em}.play .scores .name{font-size:1em;white-space:nowrap}.play .scores .badge{font-size:.8em}.play .cards{font-size:.85em}.play :is(.of-3,.of-5,.of-6) li{grid-template-columns:auto 1fr}.play :is(.of-3,.of-5,.of-6) li .badge{grid-row:span 2}.play :is(.of-3,.of-5,.of-6) .cards{grid-column:1 / -1}.play .vitals{grid-template-columns:1fr auto auto;padding-block:.2em;font-size:.8em}.play .hearts{grid-column:auto}}@container theatre (aspect-ratio >= .9) and (width >= 600px){.play{display:grid;grid-template:minmax(0,1fr) / minmax(15em,1fr) minmax(0,1.55fr) minmax(13.5em,.9fr);gap:.9em;max-width:84em;margin:auto;padding:.3em 1em 1em}.play>.column{display:flex;flex-direction:column;gap:.6em}.play .scores{flex:0 1 auto;margin:-.4em;padding:.4em;overflow:auto}.play .calls{display:flex;flex:1 1 0;flex-direction:column;overflow:hidden;container-type:size}.play .calls ol{display:flex;flex:1;flex-flow:column wrap;min-height:0}.referee{margin-top:auto}.referee .button{flex-direction:column;gap:.1em;padding-block:.6em;font-size:.85em}}@container theatre (.9 <= aspect-ratio < 1.2) and (width >= 600px){.play{grid-template:auto minmax(0,1fr) / minmax(17em,1fr) 1.6fr;font-size:1.1em}.play>.stage{grid-area:1 / 2 / span 2}.play>.column:first-child{min-height:17.5em}.turn{flex:1 1 auto}.operation{margin-block:auto}.play .scores:is(.of-5,.of-6){font-size:.85em}.referee .button{flex-direction:row;gap:.4em}}@container (height < 3.6em){.play .calls>*{visibility:hidden}}
`);var _o=g(`.turn{display:flex;flex-direction:column;overflow:hidden;border-radius:1.2em;background:var(--surface);box-shadow:var(--shadow)}.turn.specialist{box-shadow:0 0 0 .25em var(--gold),var(--shadow)}.turn header{display:flex;flex:none;align-items:center;gap:.6em;padding:.4em .8em;background:var(--seat);color:#fff}.turn header .badge{width:2.8em;height:2.8em;fill:#fff}.turn header .badge path{fill:var(--seat);stroke:var(--seat)}.turn h2{font-size:1.5em;line-height:1.1}.turn h2.long{font-size:1em}.turn small{display:block;font-size:.85em;font-weight:700}.turn small .icon{margin:-.2em .2em 0 0;fill:var(--gold);stroke:none}.operation{display:flex;align-items:center;gap:.8em;min-height:0;padding:.5em .8em}.plate{flex:none;width:4.6em;aspect-ratio:1;border-radius:50%;background:color-mix(in srgb,var(--seat) 9%,#fff);color:var(--seat)}.plate svg{display:block;width:100%;height:100%;scale:.8}.about small{color:var(--muted)}.about h3{font-size:1.2em;line-height:1.1}.facts{display:flex;flex-wrap:wrap;align-items:center;gap:.2em .6em;margin-top:.3em}.fee{padding:.1em .65em;border-radius:1em;background:var(--gold);color:var(--on-gold);font-size:1.1em;font-weight:900}.fact{display:inline-flex;align-items:center;gap:.2em;color:var(--muted);font-size:.85em;font-weight:700}.turn .picker{display:flex;flex:none;overflow:auto;padding:.2em .6em .6em}.turn .picker button{flex:none;width:2.7em}.needed{display:flex;flex:1;flex-wrap:wrap;place-content:center;gap:.2em;padding:.3em;font-size:1.9em}.prompt{display:flex;align-items:center;justify-content:center;gap:.7em;min-height:3.4em;font-weight:700}.prompt .ring{width:3.4em}.actions{display:flex;gap:.6em}.actions:not(:has(button)){display:none}.actions .button{flex:1;min-width:min-content;padding-inline:.4em}@container theatre (aspect-ratio >= .9) and (width >= 600px){.actions .button:not(:only-child){flex-direction:column;gap:0;font-size:1.1em}}@container theatre (aspect-ratio >= 1.2) and (width >= 600px){.turn,.operation{flex:1 1 auto}}@container theatre (aspect-ratio >= 1.2) and (width >= 600px) and (height >= 520px){.turn header{padding:.8em 1em}.turn header .badge{font-size:1.3em}.turn h2{font-size:2em}.turn header>h2,.turn h2.long{font-size:1.25em}.operation{flex-direction:column;justify-content:center;padding:1em;text-align:center}.plate{flex:0 1 11em;box-shadow:0 0 0 .5em color-mix(in srgb,var(--seat) 30%,transparent),0 0 0 1.1em color-mix(in srgb,var(--seat) 10%,transparent);margin:.8em 0 1em;width:auto;min-height:0}.about{max-width:100%}.about small{font-size:1em}.about h3{font-size:1.55em}.facts{justify-content:center;margin-top:.6em}.fee{font-size:1.6em}.turn .picker{flex-wrap:wrap;justify-content:center;max-height:10em}.needed{font-size:3em}.needed .piece:only-child{font-size:2.6em}.prompt{min-height:5em;font-size:1.08em}.prompt .ring{width:5em}.actions{height:5em}.actions .button{font-size:1.5em}.actions .button:not(:only-child){font-size:1.3em}}
`);var ko=g(`.menu{display:grid;grid-template-columns:1fr 1fr;gap:.5em}.menu.single{grid-template-columns:1fr}.menu .button{justify-content:start;min-height:3.4em;padding-inline:.7em;text-align:start;overflow-wrap:break-word}.menu.pieces{grid-template-columns:repeat(auto-fill,minmax(9em,1fr))}.pieces .button{flex-direction:column;justify-content:center;gap:.1em;padding-inline:.3em;text-align:center}.pieces .piece{font-size:1.6em}
`);var So=g(`button,input,select{color:inherit;font:inherit}button{padding:0;border:0;background:none;cursor:pointer;touch-action:manipulation}button:disabled{opacity:.4;cursor:default}.busy button{pointer-events:none}:focus-visible,.choice label:has(:focus-visible){outline:.18em solid var(--text);outline-offset:.1em}input,select{height:2.7em;padding:0 .7em;border:1px solid var(--line);border-radius:.7em;background:var(--surface);text-overflow:ellipsis}input::placeholder{color:var(--muted);font-weight:400}.button,.round,.toggle,.choice label{display:inline-flex;align-items:center;justify-content:center;gap:.4em;min-height:2.7em;font-weight:700}.button{padding:.3em .9em;border-radius:.8em;background:var(--surface);box-shadow:inset 0 0 0 1px var(--line);transition:translate .08s}.button:enabled:active{translate:0 .1em}.button.primary,.button.seat,.button.good,.button.bad{--fill: var(--accent);background:var(--fill);color:#fff;box-shadow:inset 0 -.2em #00000038;padding-bottom:.45em}.button.seat{--fill: var(--seat)}.button.good{--fill: var(--good)}.button.bad{--fill: var(--bad)}.button.big{font-size:1.3em;font-weight:900;line-height:1.1}.big .icon{stroke-width:2.8}.big .icon-play,.big .icon-bolt{fill:currentColor;stroke-width:1.5}.round{flex:none;width:2.7em;border-radius:50%}.round[aria-pressed=false]{color:var(--muted)}.round[aria-expanded=true]{background:var(--accent-tint)}@media(hover:hover){.round:hover{background:var(--line)}.button:enabled:hover{filter:brightness(.96)}}.toggle{flex:none;padding:0 .65em;border-radius:1.4em;background:var(--tint);color:var(--muted)}.toggle[aria-pressed=true]{background:var(--gold);color:var(--on-gold)}.toggle[aria-pressed=true] .icon{fill:#fff3d6}fieldset{margin:0;padding:0;border:0}legend,.field{padding:0 0 .3em;color:var(--muted);font-size:.88em;font-weight:700}.field{display:grid;gap:.3em}.field input{color:var(--text)}.choice div{display:flex;gap:.3em}.choice label{position:relative;flex:auto;padding:.2em .4em;border-radius:.7em;background:var(--tint);font-size:.94em;text-align:center}.choice label:has(:checked){background:var(--accent);color:#fff}.choice input{position:absolute;inset:0;width:100%;height:100%;margin:0;opacity:0;cursor:pointer}.tiles label{flex-direction:column;gap:.15em;padding-block:.55em}.tiles .icon{font-size:1.25em}.check{display:flex;align-items:center;gap:.6em;min-height:2em}.check input{width:1.3em;height:1.3em;margin:0 .45em;accent-color:var(--accent)}.picker{display:grid;grid-template-columns:repeat(auto-fill,minmax(2.7em,1fr));gap:.3em}.picker button{aspect-ratio:1;padding:.25em;border-radius:.7em;background:var(--tint)}.picker [aria-pressed=true]{background:color-mix(in srgb,var(--seat) 22%,var(--surface));box-shadow:inset 0 0 0 .12em var(--seat)}.picker .piece{display:block;width:100%;height:100%}.players{display:grid;gap:.4em}.player{display:flex;align-items:center;gap:.35em}.player input,.player .name{flex:1;width:0;font-weight:700}.inline{display:flex;flex-wrap:wrap;justify-content:end;gap:.5em}.inline input{flex:1 1 9em}.inline p{width:100%}
`);var To=g(`dialog{width:min(32em,100vw - 1.5em);max-width:none;max-height:calc(100dvh - 2em);padding:.7em 1.1em 1.1em;border:1px solid var(--line);border-radius:1.4em;background:var(--surface);box-shadow:0 .5em 3em #0007;color:inherit}dialog.wide{width:min(42em,100vw - 1.5em)}dialog::backdrop{background:#0a1c22a6}dialog>*+*{margin-top:.7em}dialog>header{display:flex;align-items:center;justify-content:space-between;margin-right:-.5em}dialog h2{font-size:1.45em}
`);var Po=g(`:host{container:theatre / size}.theatre{position:relative;display:flex;flex-direction:column;height:100%;background:linear-gradient(color-mix(in srgb,#2bb3a6 14%,var(--page)),var(--page) 70%);font-size:max(.875rem,min(3.6cqw,1.8cqh));-webkit-user-select:none;user-select:none;-webkit-tap-highlight-color:transparent}@container theatre (aspect-ratio >= .9) and (width >= 600px){.theatre{font-size:max(13px,min(1.5cqw,2.3cqh))}}.bar{display:flex;flex:none;align-items:center;padding:.3em .5em}.bar .portrait{width:3.6em}.bar h1{flex:1;overflow:hidden;font-size:1.2em;text-overflow:ellipsis;white-space:nowrap}.body{position:relative;flex:1;min-height:0}.view{height:100%}.stage{position:relative;min-height:0;overflow:hidden;border:.4em solid color-mix(in srgb,#2bb3a6 78%,var(--surface));border-radius:1.6em;background:repeating-linear-gradient(90deg,#0000 0 1.6em,#ffffff24 0 2.6em) color-mix(in srgb,#4fd1c0 42%,var(--surface));box-shadow:var(--shadow)}.stage>:first-child{position:absolute;inset:0}.unseen{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}.notices p,.refusal,.personal-best{display:flex;align-items:center;gap:.6em;padding:.5em .9em;border-radius:.8em;background:var(--gold);color:var(--on-gold);font-weight:700}.notices p{margin:0 .8em .5em}.refusal{background:var(--bad);color:#fff}.body>.refusal,.personal-best{position:absolute;inset:0 0 auto;width:fit-content;max-width:92%;margin:auto;box-shadow:0 .3em 1em #0005;pointer-events:none;animation:pop .3s ease-out}.personal-best{top:.2em;border-radius:2em;font-size:1.15em}.trouble{position:absolute;inset:0;display:grid;place-items:center;padding:1em;background:color-mix(in srgb,var(--page) 65%,transparent)}.trouble.connecting{animation:appear .3s .7s backwards}.trouble>div{display:grid;justify-items:center;gap:.7em;max-width:26em;padding:1.6em;border-radius:1.4em;background:var(--surface);box-shadow:0 .4em 2em #0004;text-align:center}.trouble .portrait{width:11em}.trouble h2{font-size:1.5em}@keyframes pop{0%{scale:.7;opacity:0}70%{scale:1.05}}@keyframes appear{0%{opacity:0}}
`);var zo=[De,le,So,Po,Ne,_o,$o,xo,vo,To,ko,wo];var qe=(o,e)=>()=>{e(),o.open()};function Co(o,e){let{texts:t,state:n,open:r}=o,i=!!n.attempt&&n.phase!=="setup"&&!n.paused,a=!k(n.game.mode),s=m=>qe(o,()=>V(o,m)),c=qe(o,()=>ht(o,e));return l`<div class="menu">
${u(t.say("referee.succeed"),"check",c,"good",i&&!!e)}
${u(t.say("referee.fail"),"bolt",s("fail"),"bad",i)}
${a?u(t.say("referee.skip"),"skip",s("skip"),"",i):""}
${a?u(t.say("dialog.players"),"people",()=>r("players")):""}
${u(t.say("dialog.retire"),"help",()=>r("retire"))}
${u(t.say("referee.end"),"flag",()=>r("end"))}
</div>
${Ge(o)}`}function Ao(o){let{texts:e,state:t,send:n}=o;return l`<p>${e.say("retire.hint")}</p>
<div class="menu pieces">
${F(t.game,t.remaining).map(r=>l`<button
class="button"
@click=${qe(o,()=>n("retire",{ailment:r.id}))}
>
${x(r)}<span>${e.ailment(r)}</span>
</button>`)}
</div>`}function Eo(o){let{texts:e,send:t,open:n}=o,r=i=>qe(o,()=>t(i));return l`<div class="menu single">
${u(e.say("end.cancel"),"play",()=>n(),"primary")}
${u(e.say("end.finish"),"trophy",r("finish"))}
${u(e.say("end.abort"),"close",r("abort"))}
</div>`}function Mo({texts:o,state:e,send:t}){let n=["setup","ready","replace"].includes(e.phase),r=({seat:a,name:s,...c})=>l`<li class="player">
${C(a)}${oe(s)}
${$e(o.say("little_one"),"little",ze(c),m=>t("set_player",{player:{name:s,little_one:m}}))}
${e.players.length>1?S(o.say("players.leave",{name:s}),"close",()=>t("leave",{seat:a})):""}
</li>`,i=async a=>{a.preventDefault();let s=a.target;await t("join",{player:{name:s.querySelector("input").value.trim()}})&&s.reset()};return l`${n?"":l`<p class="hint">${o.say("players.wait")}</p>`}
<ul class="players">
${e.players.map(r)}
</ul>
${e.players.length<6?l`<form class="inline" @submit=${i}>
<input required aria-label=${o.say("players.new")} placeholder=${o.say("players.new")} />
<button class="button primary" ?disabled=${!n}>
${h("plus")}${o.say("players.join")}
</button>
</form>`:""}`}var he=(o,e)=>{let t=o._$AN;if(t===void 0)return!1;for(let n of t)n._$AO?.(e,!1),he(n,e);return!0},We=o=>{let e,t;do{if((e=o._$AM)===void 0)break;t=e._$AN,t.delete(o),o=e}while(t?.size===0)},Ro=o=>{for(let e;e=o._$AM;o=e){let t=e._$AN;if(t===void 0)e._$AN=t=new Set;else if(t.has(o))break;t.add(o),Bn(e)}};function In(o){this._$AN!==void 0?(We(this),this._$AM=o,Ro(this)):this._$AM=o}function Ln(o,e=!1,t=0){let n=this._$AH,r=this._$AN;if(r!==void 0&&r.size!==0)if(e)if(Array.isArray(n))for(let i=t;i<n.length;i++)he(n[i],!1),We(n[i]);else n!=null&&(he(n,!1),We(n));else he(this,o)}var Bn=o=>{o.type==At.CHILD&&(o._$AP??=Ln,o._$AQ??=In)},Ke=class extends xe{constructor(){super(...arguments),this._$AN=void 0}_$AT(e,t,n){super._$AT(e,t,n),Ro(this),this.isConnected=e._$AU}_$AO(e,t=!0){e!==this.isConnected&&(this.isConnected=e,e?this.reconnected?.():this.disconnected?.()),t&&(he(this,e),We(this))}setValue(e){if(Mt(this._$Ct))this._$Ct._$AI(e,this);else{let t=[...this._$Ct._$AH];t[this._$Ci]=e,this._$Ct._$AI(t,this,0)}}disconnected(){}reconnected(){}};var Ye=class{constructor(e){this.G=e}disconnect(){this.G=void 0}reconnect(e){this.G=e}deref(){return this.G}},Xe=class{constructor(){this.Y=void 0,this.Z=void 0}get(){return this.Y}pause(){this.Y??=new Promise(e=>this.Z=e)}resume(){this.Z?.(),this.Y=this.Z=void 0}};var Do=o=>!Et(o)&&typeof o.then=="function",No=1073741823,wt=class extends Ke{constructor(){super(...arguments),this._$Cwt=No,this._$Cbt=[],this._$CK=new Ye(this),this._$CX=new Xe}render(...e){return e.find(t=>!Do(t))??Qe}update(e,t){let n=this._$Cbt,r=n.length;this._$Cbt=t;let i=this._$CK,a=this._$CX;this.isConnected||this.disconnected();for(let s=0;s<t.length&&!(s>this._$Cwt);s++){let c=t[s];if(!Do(c))return this._$Cwt=s,c;s<r&&c===n[s]||(this._$Cwt=No,r=0,Promise.resolve(c).then(async m=>{for(;a.get();)await a.get();let d=i.deref();if(d!==void 0){let b=d._$Cbt.indexOf(c);b>-1&&b<d._$Cwt&&(d._$Cwt=b,d.setValue(m))}}))}return Qe}disconnected(){this._$CK.disconnect(),this._$CX.pause()}reconnected(){this._$CK.reconnect(this),this._$CX.resume()}},Oo=de(wt);var Gn=({texts:o})=>l`<div class="inline">
<p role="alert">${o.say("error.not_loaded")}</p>
${u(o.say("reload"),"rematch",()=>location.reload(),"primary")}
</div>`;function Io(o){let e,t=r=>l`<style>
${e.styles}
</style>
${e.view(r)}`,n=async r=>(e=await o().catch(()=>{}),e?t(r):Gn(r));return r=>Oo(e?t(r):n(r))}var Lo={help:{view:({texts:o})=>Ae(o)},fame:{view:Io(()=>import("./fame-CQFBRLLP.js")),wide:!0},referee:{view:Co,inGame:!0},retire:{view:Ao,inGame:!0},end:{view:Eo,inGame:!0},players:{view:Mo,inGame:!0}};var Bo=(o,e)=>l`<div class="trouble ${e}" role="alert">
<div>
${$("asleep")}
<h2>${o.say(`trouble.${e}`)}</h2>
${e==="connecting"?"":l`<p>${o.say(`trouble.${e}.hint`)}</p>`}
</div>
</div>`;function Go({texts:o,state:e}){let t=e.notices.map(({code:n,ailment:r})=>{let i=E(e.game,r);return o.say(`notice.${n}`,{ailment:i?o.ailment(i):r??""})});return l`<div class="notices" role="status">
${t.filter(Boolean).map(n=>l`<p>${h("warning")}${n}</p>`)}
</div>`}var T=class extends U{constructor(){super(...arguments);this.menuButton=!1;this.admin=!1;this.room={};this.reactions=new je(this);this.commands=new He(this,this.feed);this.usingKeyboard=!1;this.open=t=>{this.commands.ignoreTaps(),this.dialogName=t};this.flipSound=()=>{go(!Z()),Ve(),this.requestUpdate()}}onGameEvent(t){this.reactions.react(t)}onRoomMessage(t){let{say:n}=t;n?yo(n,()=>this.feed.request("operation/room/spoken",{line:n.id}).catch(()=>{})):t.hush!==void 0?Ve(t.hush):this.room={...this.room,...t}}get screen(){let{table:t,trouble:n,since:r}=this.feed;if(!t?.state||!t.info||t.link==="protocol_mismatch")return;let{state:i,info:a,records:s}=t,{texts:c,admin:m,open:d}=this;return{texts:c,admin:m,state:i,info:a,records:s,since:n?void 0:r,send:this.commands.tap,open:d}}get underWay(){let t=this.feed.table?.state;return!!t?.game&&t?.phase!=="finished"}get shownDialog(){return this.dialogName&&Lo[this.dialogName]}pick({state:t}){return co(t,this.chosen,n=>this.chosen=n)}willUpdate(){(this.feed.trouble||this.shownDialog?.inGame&&!this.underWay)&&(this.dialogName=void 0),this.underWay&&(this.leftGame=void 0)}updated(){this.dialogName&&!this.dialog.open&&this.dialog.showModal(),!this.dialogName&&this.dialog.open&&this.dialog.close(),this.usingKeyboard&&document.activeElement===document.body&&this.renderRoot.querySelector("operation-tweezers, dialog[open] button, .big:enabled")?.focus()}render(){let{screen:t,texts:n}=this,{trouble:r}=this.feed,i=this.commands.refusalText(n),a=i?l`<p class="refusal" role="alert">${h("warning")}${i}</p>`:"";return l`<div
class="theatre ${this.commands.busy?"busy":""}"
lang=${n.language}
data-phase=${t?.state.phase??""}
@click=${fo}
@pointerup=${Fe}
@keyup=${Fe}
@pointerdown=${()=>this.usingKeyboard=!1}
@keydown=${()=>this.usingKeyboard=!0}
>
${this.bar(!!t&&!r)}${t&&Go(t)}
<div class="body">
<div class="view" ?inert=${!!r}>${t&&this.view(t)}</div>
${r&&Bo(n,r)}${this.dialogName?"":a}
</div>
${this.personalBest()}
<div class="unseen" aria-live="polite" aria-atomic="true">${t&&this.narration(t)}</div>
<dialog
class=${this.shownDialog?.wide?"wide":""}
aria-labelledby="title"
@close=${this.onDialogClosed}
>
${t&&this.dialogName?l`<header>
<h2 id="title">${n.say(`dialog.${this.dialogName}`)}</h2>
${S(n.say("close"),"close",()=>this.open())}
</header>
${a}${this.shownDialog.view(t,this.pick(t).target)}`:""}
</dialog>
</div>`}onDialogClosed(){this.dialog.open||(this.dialogName=void 0)}view(t){let{game:n}=t.state;return this.underWay?po(t,{...this.pick(t),moment:this.reactions.moment,report:this.commands.send}):!n||n.id===this.leftGame?l`<operation-lobby .screen=${t}></operation-lobby>`:uo(t,()=>{this.commands.ignoreTaps(),this.leftGame=n.id})}bar(t){let{texts:n}=this,r=i=>{let a=this.room[i],s=()=>this.feed.request("operation/room/set",{[i]:!a}).catch(()=>{});return t&&typeof a=="boolean"?S(n.say(i),i,s,a):""};return l`<header class="bar">
${this.menuButton?S(n.say("menu"),"menu",()=>_e(this,"hass-toggle-menu")):$("calm")}
<h1><slot name="title">${this.feed.table?.name??"Operation"}</slot></h1>
${r("lights")}${r("voice")}
${S(n.say("sound"),"sound",this.flipSound,Z())}
${t?[S(n.say("dialog.fame"),"trophy",()=>this.open("fame")),S(n.say("dialog.help"),"help",()=>this.open("help"))]:""}
</header>`}personalBest(){let t=this.reactions.personalBest;if(!t)return"";let n={name:t.player??"",time:this.texts.seconds(t.seconds??0)};return l`<p class="personal-best" role="status">
${h("trophy")}${this.texts.say("personal_best",n)}
</p>`}narration(t){let{texts:n,state:r}=t;if(!this.underWay)return r.game?ue(t):"";let{moment:i}=this.reactions,{target:a}=this.pick(t),s=j(r),c=s&&`${n.say(`role.${r.attempt.role}`)} ${s.name}`;return i?bt(t,i):[c,a&&n.ailment(a),ft(t,a)].filter(Boolean).join(". ")}};T.styles=zo,p([f({type:Boolean})],T.prototype,"menuButton",2),p([f({type:Boolean})],T.prototype,"admin",2),p([y()],T.prototype,"dialogName",2),p([y()],T.prototype,"room",2),p([y()],T.prototype,"chosen",2),p([y()],T.prototype,"leftGame",2),p([be("dialog")],T.prototype,"dialog",2);var Ho=g(`:host,svg{display:block;width:100%;height:100%}svg{overflow:visible;touch-action:none;cursor:grab;outline:none}svg:has(.held){cursor:grabbing}svg:focus-visible .bubble{stroke:#ffd93b;stroke-width:4}.trail{stroke:#ffffff59;stroke-width:5;stroke-dasharray:0 16}.goal{fill:#1c9a55;stroke:#fff;stroke-width:4}.goal path{fill:none;stroke-width:7}.bubble{fill:#fffbe0d9;stroke:#fff;stroke-width:2}.close .bubble{fill:#ffc46b;stroke:#ff7a1a}.bubble.clear{fill-opacity:.12}.invite{fill:none;stroke:#ffd93b;stroke-width:4;opacity:0}.grip:not(.held) .invite{animation:invite 1.5s ease-out 80}.grip:not(.held) .tweezers{translate:0 -12px}.spark{fill:#ffe14d;stroke:#e0302a;stroke-width:3}@keyframes invite{0%{opacity:1}to{scale:1.9}}@media(prefers-reduced-motion:reduce){*{animation:none!important}}
`);var ge=([o,e])=>`translate(${o} ${e})`,xt=2e3;function Hn({line:o,clearance:e}){let t=2*(K+e),n=o.map(([i,a])=>`${i.toFixed(1)},${a.toFixed(1)}`).join(" "),r=(i,a)=>w`<polyline points=${n} stroke=${i} stroke-width=${t+a} />`;return w`<g fill="none" clip-path="url(#below)">
${r(`${St}80`,28)}${r(it,18)}${r(rt,14)}${r("#33132d",0)}${r(at,-14)}
<polyline class="trail" points=${n} />
</g>`}var Uo=o=>w`<g transform=${ge(o)}>
<circle r="10" fill="#dbe5f0" stroke=${B} stroke-width="3" /><circle cx="-2" cy="-2" r="3" fill="#fff" />
</g>`;function Un([o,e],t){let n=Math.hypot(t[0]-o,t[1]-e),r=Math.atan2(t[1]-e,t[0]-o)*180/Math.PI,i=Math.max(2,15-n/16),a=`M0-15Q${n/2} ${-i} ${n}-15a15 15 0 0 1 0 30Q${n/2} ${i} 0 15a15 15 0 0 1 0-30Z`;return w`${Uo([o,e])}
<g transform="${ge([o,e])} rotate(${r})" fill="none">
<path d=${a} stroke=${B} stroke-width="10" /><path d=${a} stroke="#ff7a45" stroke-width="6" />
</g>`}var Fn=([o],e)=>w`
<g transform="rotate(${(I*.6-o)/4})" fill="#dfe8f2" stroke=${B} stroke-width="2.5">
<path d="M${-e} -6Q${-e-12} -52 -7-128H2Q${-e+2} -56 ${-e} -6Z" />
<path d="M${e} -6Q${e+12} -52 7-128H-2Q${e-2} -56 ${e} -6Z" />
<rect x="-10" y="-146" width="20" height="36" rx="8" fill="var(--seat)" />
</g>`;function Fo({course:o,ailment:e,mood:t,at:n,held:r,spark:i}){let[a,s]=[o.line[0],o.line.at(-1)],c=a[1]<s[1]?a:s,m=e.kind==="stretch",d=m?I/2:c[0]<I/2?310:90;return w`
<clipPath id="below"><rect y=${ce} width=${I} height=${Ie} /></clipPath>
<rect x=${-xt} y=${ce+2} width=${I+2*xt} height=${xt} fill=${Je} stroke="#7c4726" stroke-width="4" />
<ellipse cx="200" cy="390" rx="215" ry="235" fill=${Tt} />
<ellipse cx="200" cy="390" rx="203" ry="223" fill="none" stroke=${Je} stroke-width="3" stroke-dasharray="10 11" />
${Hn(o)}
<g transform="translate(${d} 66) scale(.54)">${we(t)}${Ct()}</g>
<g class="goal" transform=${ge(s[1]<ce?[s[0],62]:s)}>
<circle r="33" />${m?"":w`<path d="M-13 1l9 9 17-19" />`}
</g>
${m?[Uo(s),Un(a,n)]:""}
<g class="grip ${r?"held":""} ${ut(o,n)>.65?"close":""}" transform=${ge(n)}>
<circle class="invite" r=${K} />
<circle class="bubble ${m?"clear":""}" r=${K-1} />
${m?"":w`<g transform="scale(.48)">${ye(e)}</g>`}
<g class="tweezers">${Fn(n,r?17:26)}</g>
</g>
${i&&w`<path class="spark" transform=${ge(i)}
d="M0-24l6 14 15-6-8 14 13 8-15 2 2 16-13-10-11 11 1-16-16-3 14-8-7-14 14 5Z" />`}`}var jn=3*K,Ze=6,Vn={ArrowLeft:[-Ze,0],ArrowRight:[Ze,0],ArrowUp:[0,-Ze],ArrowDown:[0,Ze]},_=class extends z{constructor(){super(...arguments);this.level=0;this.mood="worried";this.label="";this.reporting=!1}willUpdate(t){this.course&&!t.has("level")||(this.course=ro(this.ailment,this.level),this.at=this.course.line[0])}focus(){this.updateComplete.then(()=>this.canvas.focus({preventScroll:!0}))}render(){let{course:t,ailment:n,mood:r,at:i,spark:a}=this;return l`<svg
viewBox="0 0 ${I} ${Ie}"
tabindex="0"
role="application"
aria-label=${this.label}
@pointerdown=${this.grab}
@pointermove=${this.drag}
@lostpointercapture=${this.release}
@keydown=${this.nudge}
>
${Fo({course:t,ailment:n,mood:r,at:i,spark:a,held:!!this.grip})}
</svg>`}pointOf({clientX:t,clientY:n}){let{x:r,y:i}=new DOMPoint(t,n).matrixTransform(this.canvas.getScreenCTM().inverse());return[r,i]}grab(t){let n=this.pointOf(t);this.grip||this.reporting||t.button||O(n,this.at)>jn||(this.canvas.setPointerCapture(t.pointerId),this.grip={pointer:t.pointerId,offset:[this.at[0]-n[0],this.at[1]-n[1]]},this.spark=void 0)}drag(t){let n=t.getCoalescedEvents?.()??[];for(let r of n.length?n:[t]){if(this.grip?.pointer!==t.pointerId)return;let[i,a]=this.pointOf(r);this.moveTo([i+this.grip.offset[0],a+this.grip.offset[1]])}}release(t){this.grip?.pointer===t.pointerId&&(this.grip=void 0)}nudge(t){let n=Vn[t.key];n&&(t.preventDefault(),!(this.reporting||this.spark&&t.repeat)&&(this.spark=void 0,this.moveTo([this.at[0]+n[0],this.at[1]+n[1]])))}async moveTo(t){let{at:n,result:r}=io(this.course,this.at,t);if(this.at=n,!r)return;this.grip=void 0,r==="touch"&&this.bounceOff(n),this.reporting=!0;let i=await this.report(r==="touch"?"touch":"succeed");this.reporting=i&&r==="done",i||(this.at=this.course.line[0])}bounceOff(t){let n=pt(this.course,t),r=1+K/O(n,t);this.spark=[n[0]+(t[0]-n[0])*r,n[1]+(t[1]-n[1])*r],this.at=n}};_.styles=[le,Ho],p([f({attribute:!1})],_.prototype,"ailment",2),p([f({type:Number})],_.prototype,"level",2),p([f()],_.prototype,"mood",2),p([f()],_.prototype,"label",2),p([f({attribute:!1})],_.prototype,"report",2),p([y()],_.prototype,"at",2),p([y()],_.prototype,"grip",2),p([y()],_.prototype,"spark",2),p([be("svg")],_.prototype,"canvas",2);var qn={countdown:A,tweezers:_,lobby:W,theatre:T,scoreboard:fe,"card-editor":re,card:H,panel:N};async function Rl(o){if(customElements.get("operation-card"))return;It(o);for(let[t,n]of Object.entries(qn))customElements.define(`operation-${t}`,n);let e={type:"operation-card",name:"Operation",description:"",preview:!0};(window.customCards??=[]).push(e),e.description=(await Te(document.documentElement.lang||"en")).say("editor.description")}export{Rl as register};
/*! Bundled license information:

lit-html/directives/keyed.js:
lit-html/directives/private-async-helpers.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/async-directive.js:
lit-html/directives/until.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
