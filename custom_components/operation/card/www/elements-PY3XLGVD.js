// Built from frontend/ by `npm run build`. Do not edit.
import{Ra as a}from"./chunk-36CWOKBT.js";export{a as register};
